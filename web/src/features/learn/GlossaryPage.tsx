import { useEffect, useState } from "preact/hooks";
import { useAttempt, useFetched } from "../../api/client";
import { useTitle } from "../../app/navigation";
import { Miniature } from "../../board/MiniBoard";
import { positionInWords } from "../../board/pieces";
import { Fault, Field } from "../../components/forms";
import { Line } from "../engine/EngineLines";
import { openLine } from "./analyseLine";
import { LearningLinks } from "./LessonsPage";
import type { Term } from "./replies";

const PACE = 900; // ms a move

export function Glossary() {
  useTitle("Glossary");
  const { value: terms, error } = useFetched<Term[]>("/glossary");
  const [sought, setSought] = useState("");
  const plain = (text: string) => text.toLowerCase().replaceAll("’", "'").trim();
  const found = terms?.filter((it) => plain(`${it.term} ${it.meaning}`).includes(plain(sought)));
  return (
    <div class="archive learning">
      <LearningLinks path="glossary" />
      <h1>Glossary</h1>
      <Field label="Find a word" value={sought} onChange={setSought} />
      {error && <Fault text={error} />}
      {found?.length === 0 && <p class="empty">No entry has that word.</p>}
      <div class="terms-list">
        {found?.map((term) => (
          <Entry key={term.term} term={term} />
        ))}
      </div>
    </div>
  );
}

function Entry({ term }: { term: Term }) {
  const { steps } = term;
  const [ply, setPly] = useState(term.shown);
  const [isPlaying, setPlaying] = useState(false);
  const { error, attempt } = useAttempt();
  const fen = steps[ply - 1]?.fen ?? term.fen;
  useEffect(() => {
    if (!isPlaying) return;
    if (ply === steps.length) return setPlaying(false);
    const timer = setTimeout(() => setPly(ply + 1), ply ? PACE : PACE / 3);
    return () => clearTimeout(timer);
  }, [ply, isPlaying]);

  function show(at: number, plays = false) {
    setPly(at);
    setPlaying(plays);
  }

  return (
    <article aria-label={term.term}>
      <div role="img" aria-label={positionInWords(fen, "standard")}>
        <Miniature fen={fen} bottom="white" move={steps[ply - 1]?.uci} />
      </div>
      <div>
        <h2>{term.term}</h2>
        <p>{term.meaning}</p>
        <p>
          <Line fen={term.fen} steps={steps} at={ply} onPlay={(line) => show(line.length)} />
        </p>
        <small>{error || term.caption}</small>
        <div class="row">
          <button type="button" onClick={() => show(0, true)}>
            Play
          </button>
          <button
            type="button"
            class="plain"
            onClick={() => attempt(() => openLine(term.fen, steps, { Event: term.term }))}
          >
            Analyse
          </button>
        </div>
      </div>
    </article>
  );
}

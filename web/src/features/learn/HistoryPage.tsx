import { useState } from "preact/hooks";
import { useAttempt, useFetched } from "../../api/client";
import { useTitle } from "../../app/navigation";
import { Miniature } from "../../board/MiniBoard";
import { positionInWords } from "../../board/pieces";
import { Fault } from "../../components/forms";
import { IconButton } from "../../components/Icon";
import { printedResult } from "../../utils/format";
import { numberAt } from "../analysis/moveTree";
import { Line } from "../engine/EngineLines";
import { openLine } from "./analyseLine";
import { LearningLinks } from "./LessonsPage";
import type { Chapter } from "./replies";

export function History() {
  useTitle("History");
  const { value: chapters, error } = useFetched<Chapter[]>("/history");
  return (
    <div class="archive learning">
      <LearningLinks path="history" />
      <h1>From Morphy to Deep Blue</h1>
      <p class="lead">A short history, in famous games.</p>
      {error && <Fault text={error} />}
      {chapters?.map((chapter) => (
        <Story key={chapter.title} chapter={chapter} />
      ))}
    </div>
  );
}

function Story({ chapter }: { chapter: Chapter }) {
  const { steps, notes, headers: tags } = chapter;
  const [ply, setPly] = useState(0);
  const { error, attempt } = useAttempt();
  const [last, step] = [steps.length, steps[ply - 1]];
  const fen = step?.fen ?? chapter.fen;
  const go = (to: number) => setPly(Math.max(0, Math.min(last, to)));
  const played = step && numberAt(steps[ply - 2]?.fen ?? chapter.fen) + step.san;

  function onKeyDown({ key }: KeyboardEvent) {
    if (key === "ArrowLeft" || key === "ArrowRight") go(ply + (key === "ArrowLeft" ? -1 : 1));
  }

  return (
    <article class="story" aria-label={chapter.title} onKeyDown={onKeyDown}>
      <header>
        <h2>{chapter.title}</h2>
        <p>{chapter.text}</p>
      </header>
      <figure>
        <div role="img" aria-label={positionInWords(fen, "standard")}>
          <Miniature
            fen={fen}
            bottom={tags.Result === "0-1" ? "black" : "white"}
            move={step?.uci}
          />
        </div>
        <div class="steps">
          <IconButton icon="first" label="To the start" idle={!ply} onClick={() => go(0)} />
          <IconButton icon="back" label="One move back" idle={!ply} onClick={() => go(ply - 1)} />
          <IconButton
            icon="forward"
            label="One move on"
            idle={ply === last}
            onClick={() => go(ply + 1)}
          />
          <IconButton icon="last" label="To the end" idle={ply === last} onClick={() => go(last)} />
        </div>
        <figcaption aria-live="polite">
          <b>{played}</b> {notes[ply - 1]}
        </figcaption>
      </figure>
      <div>
        <h3>
          {tags.White} – {tags.Black}, {tags.Event} {tags.Date?.slice(0, 4)}
        </h3>
        <p>
          <Line fen={chapter.fen} steps={steps} at={ply} onPlay={(line) => go(line.length)} />{" "}
          {printedResult(tags.Result ?? "")}
        </p>
        <button
          type="button"
          onClick={() => attempt(() => openLine(chapter.fen, steps, tags, notes))}
        >
          Analyse this game
        </button>
        {error && <Fault text={error} />}
      </div>
    </article>
  );
}

// Asks for the whole solution of a problem, and shows it.
import { useEffect, useRef, useState } from "preact/hooks";
import { call, useAttempt } from "../../api/client";
import { notation } from "../../app/preferences";
import { Fault } from "../../components/forms";
import { download } from "../../utils/files";
import { capital } from "../../utils/format";
import { openAnew, readTree } from "../analysis/drafts";
import type { Posed } from "./collections";

interface Proved extends Posed {
  verdict: string;
  complete: boolean;
  abridged: boolean;
  text: string;
  pgn: string;
}

export function useProof() {
  const [found, setFound] = useState<Proved[]>([]);
  const { busy, error, attempt } = useAttempt();
  const asking = useRef<AbortController>(undefined);
  const stop = () => asking.current?.abort();
  useEffect(() => stop, []);

  function prove(composition: object, knight = "N") {
    attempt(async () => {
      const { signal } = Object.assign(asking, { current: new AbortController() }).current;
      const spelling =
        notation.value !== "algebraic" ? notation.value : knight === "S" ? "problem" : null;
      setFound([]);
      await call<Proved[]>(
        "POST",
        "/problems/solutions",
        { ...composition, notation: spelling },
        signal,
      ).then(setFound, (fault) => (signal.aborted ? null : Promise.reject(fault)));
    });
  }
  function clear() {
    asking.current = undefined;
    setFound([]);
  }
  const isCancelled = !busy && !found.length && asking.current?.signal.aborted;
  return { found, busy, error, isCancelled, prove, stop, clear };
}

/** A title stays as it is, since twins are lettered a), b), c). */
function verdictOf({ title, verdict, complete, abridged }: Proved): string {
  let words = verdict === "several" ? "several solutions" : verdict;
  if (!complete && verdict !== "incomplete") words += ", and incomplete";
  if (complete && abridged) words += ", but not all the play is shown";
  return title ? `${title}: ${words}` : capital(words);
}

export function Solutions({ proof }: { proof: ReturnType<typeof useProof> }) {
  const { error, attempt } = useAttempt();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (proof.found.length) box.current?.scrollIntoView({ block: "nearest" });
  }, [proof.found]);
  return (
    <div ref={box} class="solutions">
      <p role="status">
        {proof.busy && "Solving…"}
        {proof.isCancelled && "Cancelled: nothing is proved."}
        {proof.found.map((proved, place) => (
          <b key={place} class={proved.verdict === "sound" ? "sound" : undefined}>
            {verdictOf(proved)}.{" "}
          </b>
        ))}
      </p>
      {(proof.error || error) && <Fault text={proof.error || error} />}
      {proof.found.map(({ text, pgn }, place) => (
        <section key={place}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
          <pre tabIndex={0}>{text}</pre>
          <div class="row">
            <button type="button" onClick={() => attempt(() => readTree(pgn).then(openAnew))}>
              Play through it
            </button>
            <button type="button" onClick={() => download("solution.pgn", pgn)}>
              Download PGN
            </button>
          </div>
        </section>
      ))}
    </div>
  );
}

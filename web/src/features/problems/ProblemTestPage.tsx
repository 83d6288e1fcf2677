// For a composer: set up a position, and have it proved.
import { useLayoutEffect, useState } from "preact/hooks";
import { useFetched } from "../../api/client";
import { go, useTitle } from "../../app/navigation";
import { Setup } from "../../board/BoardEditor";
import { binding, Check, Choice, Fault, Field, Form } from "../../components/forms";
import { tabMemory, useCell } from "../../storage/storedSignal";
import { author, keptForAuthor, onErase } from "../../storage/userData";
import { shelve } from "./collections";
import { openFirstOf } from "./currentProblem";
import { Solutions, useProof } from "./Solutions";

const EXAMPLE = {
  position: "kbK5/pp6/1P6/8/8/8/8/R7",
  stipulation: "#2",
  twins: "",
  options: "",
  intended: "",
  duplex: false,
  seconds: "10",
};
type Composition = typeof EXAMPLE;

const last = keptForAuthor("composition", EXAMPLE, (guests) => guests);
const here = tabMemory<{ who: string; given: Composition } | null>("composition");
author.follow(() => here.set(null));
onErase(() => here.set(null));

/** Each tab has its own. A new tab begins with what was last typed in any. */
function useComposition() {
  const who = useCell(author);
  const [own, setOwn] = useState(here.get);
  const given = own?.who === who ? own.given : last.value;
  function hold(next: Composition) {
    here.set({ who, given: next });
    setOwn({ who, given: next });
  }
  useLayoutEffect(() => hold(given), [who]);
  function setGiven(next: Composition) {
    hold(next);
    last.set(next);
  }
  return [given, setGiven] as const;
}

const TIMES = [
  ["10", "10 s"],
  ["60", "A minute"],
] as const;

export function Testing() {
  useTitle("Test a problem");
  const [given, setGiven] = useComposition();
  const proof = useProof();
  const { position, stipulation } = given;
  const diagram = useFetched<{ placement: string }>("/problems/diagrams", 0, { position });
  const placement = (diagram.value ?? diagram.earlier)?.placement ?? "";

  function change(changes: Partial<Composition>) {
    setGiven({ ...given, ...changes });
    proof.stop();
    proof.clear();
  }
  const bind = binding(given, change);
  const parts = (text: string) => text.split(";").filter((part) => part.trim());
  const prove = () =>
    proof.prove({
      position,
      stipulation,
      twins: parts(given.twins),
      options: [...parts(given.options), ...(given.duplex ? ["duplex"] : [])],
      intended: given.intended,
      seconds: Number(given.seconds),
    });

  function solveByHand() {
    const shelf = {
      name: "Your own",
      problems: proof.found.map(({ title, fen, stipulation, intended, knight, notes }) => ({
        title,
        fen,
        stipulation,
        intended,
        knight,
        notes,
      })),
    };
    shelve(shelf);
    openFirstOf(shelf);
    go("/problems");
  }

  return (
    <Setup
      title="Test a problem"
      fen={/^[1-8pnbrqk/]+$/i.test(position) ? position : placement}
      variant="standard"
      bottom="white"
      onChange={(position) => change({ position })}
      text={position}
      onRestore={(position) => change({ position })}
    >
      <Form class="stack testing" onSubmit={prove}>
        <Field
          label="Position"
          hint="FEN, Forsyth with S, or: white Kc8 Ra1 black Ka8"
          {...bind("position")}
        />
        {diagram.error && <Fault text={diagram.error} />}
        <Field
          label="Stipulation"
          hint="#2, h#2.5 or s#3; with = for stalemate"
          required
          maxLength={40}
          {...bind("stipulation")}
        />
        <details open={Boolean(given.twins || given.options || given.intended || given.duplex)}>
          <summary>Twins, castling and time</summary>
          <div class="stack">
            <Field label="Twins" hint="Such as: move a1 h1; rotate 90; +bSe4" {...bind("twins")} />
            <Field
              label="Solutions intended"
              hint="2, or 2.1.1.1. More are cooks."
              {...bind("intended")}
            />
            <Check label="Duplex" hint="Also with the roles exchanged." {...bind("duplex")} />
            <Field
              label="Options"
              hint="NoCastling a1; EnPassant e6. Otherwise the conventions hold."
              {...bind("options")}
            />
            <Choice legend="For at most" options={TIMES} {...bind("seconds")} />
          </div>
        </details>
        <div class="row">
          <button type="submit" class="primary" aria-disabled={proof.busy}>
            Solve
          </button>
          {proof.busy && (
            <button type="button" onClick={proof.stop}>
              Cancel
            </button>
          )}
          {proof.found.length > 0 && (
            <button type="button" onClick={solveByHand}>
              Try it by hand
            </button>
          )}
        </div>
      </Form>
      <Solutions proof={proof} />
    </Setup>
  );
}

// Sets up any position. The server says whether it can be played.
import type { Key, Pieces } from "@lichess-org/chessground/types";
import { useState } from "preact/hooks";
import { useVariants } from "../../api/catalogs";
import { useFetched } from "../../api/client";
import type { Position, Side } from "../../api/types";
import { menTyped, Setup } from "../../board/BoardEditor";
import { menOn, turnIn } from "../../board/pieces";
import { Choice, Fault, Field, Select, SIDES } from "../../components/forms";

// Each right, and where its king and its rook begin.
const RIGHTS: Record<string, [string, Side, Key, Key]> = {
  K: ["White O-O", "white", "e1", "h1"],
  Q: ["White O-O-O", "white", "e1", "a1"],
  k: ["Black O-O", "black", "e8", "h8"],
  q: ["Black O-O-O", "black", "e8", "a8"],
};

function mayCastle(men: Pieces, letter: string, variant: string): boolean {
  const [, color, king, rook] = RIGHTS[letter] ?? [];
  const stands = (key: Key | undefined, role: string) =>
    key !== undefined && men.get(key)?.role === role && men.get(key)?.color === color;
  return variant === "chess960" ? letter !== "-" : stands(king, "king") && stands(rook, "rook");
}

export function Editor(props: {
  variant: string;
  fen: string;
  bottom: Side;
  onDone: (fen: string, variant: string) => void;
  onCancel: () => void;
}) {
  const [fen, setFen] = useState(props.fen);
  const [variant, setVariant] = useState(props.variant);
  const variants = useVariants().filter(({ name }) => !/^(bughouse|kriegspiel)/.test(name));
  const { value, error } = useFetched<Position>("/positions", 0, {
    variant,
    fen: fen.trim() || "?",
  });
  const [placement = "", turn = "w", rights = "-"] = fen.trim().split(/\s+/);
  const men = menTyped(placement);
  // A right whose king or rook has gone is dropped, and not held against the position.
  const write = (men: string, turn: string, rights: string) => {
    const left = [...rights].filter((letter) => mayCastle(menOn(men), letter, variant)).join("");
    setFen(`${men} ${turn} ${left || "-"} - 0 1`);
  };
  const pockets = placement.match(/\[.*\]/)?.[0] ?? "";

  function right(letter: string, label: string) {
    const possible = mayCastle(men, letter, variant);
    const toggled = [..."KQkq"].filter((it) => rights.includes(it) !== (it === letter)).join("");
    return (
      <label key={letter} class="check">
        <input
          type="checkbox"
          disabled={!possible}
          checked={possible && rights.includes(letter)}
          onChange={() => write(placement, turn, toggled)}
        />
        {label}
      </label>
    );
  }

  return (
    <Setup
      title="Set up a position"
      fen={placement}
      variant={variant}
      bottom={props.bottom}
      onChange={(men) => write(men + pockets, turn, rights)}
      text={fen}
      onRestore={setFen}
      onStart={() => setFen(variants.find(({ name }) => name === variant)?.fen ?? fen)}
    >
      <Choice
        legend="To move"
        options={SIDES}
        value={turnIn(`- ${turn}`)}
        onChange={(side) => write(placement, side.charAt(0), rights)}
      />
      <div class="pairs">
        {Object.entries(RIGHTS).map(([letter, [label]]) => right(letter, label))}
      </div>
      <Select
        label="Variant"
        value={variant}
        options={variants.map(({ name, title }) => [name, title])}
        onChange={setVariant}
      />
      <Field label="FEN" maxLength={200} value={fen} onChange={setFen} />
      <Fault text={error?.replace(/^Unplayable position '.*?': /, "It cannot be played: ")} />
      <div class="row">
        <button
          type="button"
          class="primary"
          aria-disabled={!value}
          onClick={() => value && props.onDone(value.fen, variant)}
        >
          Analyse
        </button>
        <button type="button" onClick={props.onCancel}>
          Cancel
        </button>
      </div>
    </Setup>
  );
}

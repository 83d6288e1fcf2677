// The moves with their variations and comments, set as in a book; and the tools to edit them.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { moveInWords } from "../../board/pieces";
import { Dialog } from "../../components/Dialog";
import { Check } from "../../components/forms";
import { printedResult } from "../../utils/format";
import {
  GLYPHS,
  glyphsOf,
  judgesTheMove,
  shapesIn,
  withShapes,
  withWords,
  wordsIn,
} from "./comments";
import { branchOf, lastOf, type Node, numberAt, promote, remove, titleOf } from "./moveTree";
import type { Work } from "./useTreeEditor";

const INDENTED = 6; // levels of variation; deeper ones have brackets alone

export function Moves({ work }: { work: Work }) {
  const { sheet, node: current } = work;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const list = box.current as HTMLElement;
    const move = list.querySelector<HTMLElement>("[aria-current]");
    list.scrollTo(0, (move?.offsetTop ?? 0) - list.clientHeight / 2);
    if (list.contains(document.activeElement)) move?.focus({ preventScroll: true });
  }, [current]);

  const words = (text: string) => wordsIn(text) && <span class="comment">{wordsIn(text)} </span>;

  function move(node: Node, isNumbered: boolean) {
    const number = numberAt(node.parent?.fen ?? "");
    return (
      <>
        {words(node.before)}
        <button
          type="button"
          class={node.verdict?.label ?? undefined}
          aria-current={node === current ? "step" : undefined}
          aria-description={moveInWords(node.san, sheet.variant)}
          tabIndex={node === (current.parent ? current : current.children[0]) ? 0 : -1}
          onClick={() => work.go(node)}
        >
          {(isNumbered || number.endsWith(".") ? number : "") + node.san + glyphsOf(node.nags)}
        </button>{" "}
        {words(node.comment)}
      </>
    );
  }

  function line(first: Node | undefined, depth: number): ComponentChildren[] {
    const parts: ComponentChildren[] = [];
    let isNumbered = true;
    for (let node = first; node; node = node.children[0]) {
      const [main, ...others] = node.parent?.children ?? [];
      const branches = main === node ? others : [];
      parts.push(move(node, isNumbered));
      for (const other of branches) {
        const inside = line(other, depth + 1);
        parts.push(depth < INDENTED ? <div class="variation">{inside}</div> : ["(", inside, ") "]);
      }
      isNumbered = branches.length > 0 || wordsIn(node.comment) !== "";
    }
    return parts;
  }

  const result = printedResult(sheet.headers.Result ?? "").replace("*", "");
  return (
    <>
      <div ref={box} class="tree" role="group" aria-label="Moves">
        {words(sheet.root.comment)}
        {line(sheet.root.children[0], 0)}
        {sheet.root.children.length ? <b>{result}</b> : <p>Make a move, or open a game.</p>}
      </div>
      <Editing work={work} />
    </>
  );
}

function Editing({ work }: { work: Work }) {
  const { sheet, node } = work;
  const [isCommenting, setCommenting] = useState(false);
  // Someone who changes the main line is mending the score, and may go on entering it.
  const rearrange = (edit: () => void, then?: Node) =>
    work.change(() => {
      const last = lastOf(sheet);
      edit();
      sheet.hasEnded &&= lastOf(sheet) === last;
    }, then);
  const tool = (label: string, usable: unknown, use: () => void) => (
    <button type="button" class="plain" aria-disabled={!usable} onClick={() => usable && use()}>
      {label}
    </button>
  );
  return (
    <div class="editing">
      {tool("Comment", true, () => setCommenting(true))}
      {tool("Promote line", branchOf(node), () => rearrange(() => work.go(promote(node))))}
      {tool("Delete move", node.parent, () => rearrange(() => remove(node), node.parent))}
      {tool("Undo", work.undo, () => work.undo?.())}
      {isCommenting && <Commenting work={work} onClose={() => setCommenting(false)} />}
    </div>
  );
}

function Commenting({ work, onClose }: { work: Work; onClose: () => void }) {
  const [node] = useState(work.node);
  const [words, setWords] = useState(wordsIn(node.comment));
  const [before, setBefore] = useState(wordsIn(node.before));
  const [nags, setNags] = useState(node.nags);
  const [keepsShapes, setKeepsShapes] = useState(true);
  // On any other move, PGN would give such a comment to the move before.
  const takesBefore = branchOf(node) === node || wordsIn(node.before) !== "";
  const isRival = (one: number, other: number) =>
    one in GLYPHS && judgesTheMove(one) === judgesTheMove(other);

  const apply = useRef(() => {});
  apply.current = () =>
    work.change(() => {
      node.nags = nags;
      if (words !== wordsIn(node.comment)) node.comment = withWords(node.comment, words);
      if (before !== wordsIn(node.before)) node.before = withWords(node.before, before);
      if (!keepsShapes) node.comment = withShapes(node.comment, []);
    });
  // However the dialog ends: by Done, by Back or by a reload.
  useLayoutEffect(() => {
    const onEnd = () => apply.current();
    addEventListener("pagehide", onEnd);
    return () => {
      removeEventListener("pagehide", onEnd);
      onEnd();
    };
  }, []);

  function toggle(nag: number) {
    const others = nags.filter((other) => !isRival(other, nag));
    setNags(nags.includes(nag) ? others : [...others, nag].sort((a, b) => a - b));
  }

  return (
    <Dialog title={titleOf(node)} onClose={onClose}>
      <textarea
        aria-label="Comment"
        rows={4}
        autofocus
        value={words}
        onInput={(event) => setWords(event.currentTarget.value)}
      />
      {takesBefore && (
        <label class="field">
          <span>Before the move</span>
          <textarea
            rows={2}
            value={before}
            onInput={(event) => setBefore(event.currentTarget.value)}
          />
        </label>
      )}
      {shapesIn(node.comment).length > 0 && (
        <Check
          label="Keep the arrows and circles"
          hint=""
          value={keepsShapes}
          onChange={setKeepsShapes}
        />
      )}
      <div class="row glyphs">
        {Object.entries(node.parent ? GLYPHS : {}).map(([nag, [sign, meaning]]) => (
          <button
            key={nag}
            type="button"
            title={meaning}
            aria-label={meaning}
            aria-pressed={nags.includes(Number(nag))}
            onClick={() => toggle(Number(nag))}
          >
            {sign}
          </button>
        ))}
      </div>
      <button type="button" class="primary" onClick={onClose}>
        Done
      </button>
    </Dialog>
  );
}

// The moves with their variations and comments, set as in a book; and the tools to edit them.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { moveInWords } from "../board/men";
import { Dialog } from "../parts/Dialog";
import { printedResult } from "../words";
import { GLYPHS, glyphsOf, judgesTheMove, withWords, wordsIn } from "./comments";
import { branchOf, type Node, numberAt, promote, remove, titleOf } from "./tree";
import type { Work } from "./work";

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
  const { node } = work;
  const [isCommenting, setCommenting] = useState(false);
  const tool = (label: string, usable: unknown, use: () => void) => (
    <button type="button" class="plain" aria-disabled={!usable} onClick={() => usable && use()}>
      {label}
    </button>
  );
  return (
    <div class="editing">
      {tool("Comment", true, () => setCommenting(true))}
      {tool("Promote line", branchOf(node), () => work.change(() => promote(node)))}
      {tool("Delete move", node.parent, () => work.change(() => remove(node), node.parent))}
      {tool("Undo", work.undo, () => work.undo?.())}
      {isCommenting && <Commenting work={work} onClose={() => setCommenting(false)} />}
    </div>
  );
}

function Commenting({ work, onClose }: { work: Work; onClose: () => void }) {
  const { node } = work;
  const [words, setWords] = useState(wordsIn(node.comment));
  const [nags, setNags] = useState(node.nags);
  const isRival = (one: number, other: number) =>
    one in GLYPHS && judgesTheMove(one) === judgesTheMove(other);

  function close() {
    if (words !== wordsIn(node.comment) || nags !== node.nags) {
      work.change(() => Object.assign(node, { nags, comment: withWords(node.comment, words) }));
    }
    onClose();
  }

  function toggle(nag: number) {
    const others = nags.filter((other) => !isRival(other, nag));
    setNags(nags.includes(nag) ? others : [...others, nag].sort((a, b) => a - b));
  }

  return (
    <Dialog title={titleOf(node)} onClose={close}>
      <textarea
        aria-label="Comment"
        rows={4}
        autofocus
        value={words}
        onInput={(event) => setWords(event.currentTarget.value)}
      />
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
      <button type="button" class="primary" onClick={close}>
        Done
      </button>
    </Dialog>
  );
}

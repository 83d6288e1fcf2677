// The moves with their variations and comments, laid out as in a book, and the tools to edit them.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { describeMove } from "../../board/describe";
import { moveNumber } from "../../board/pieces";
import { formatResult } from "../../utils/format";
import { CommentDialog } from "./CommentDialog";
import { commentText, formatNags } from "./comments";
import {
  lastMainLineNode,
  type MoveNode,
  promoteVariation,
  removeNode,
  variationStart,
} from "./moveTree";
import type { TreeEditor } from "./useTreeEditor";

/** Variations that are nested deeper than this get brackets instead of more indentation. */
const MAX_INDENT_DEPTH = 6;

export function MoveTreeView({ editor }: { editor: TreeEditor }) {
  const { moveTree, node: current } = editor;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const list = box.current as HTMLElement;
    const move = list.querySelector<HTMLElement>("[aria-current]");
    list.scrollTo(0, (move?.offsetTop ?? 0) - list.clientHeight / 2);
    if (list.contains(document.activeElement)) move?.focus({ preventScroll: true });
  }, [current]);

  const renderComment = (text: string) =>
    commentText(text) && <span class="comment">{commentText(text)} </span>;

  function renderMove(node: MoveNode, isNumbered: boolean) {
    const number = moveNumber(node.parent?.fen ?? "");
    return (
      <>
        {renderComment(node.before)}
        <button
          type="button"
          class={node.verdict?.label ?? undefined}
          aria-current={node === current ? "step" : undefined}
          aria-description={describeMove(node.san, moveTree.variant)}
          tabIndex={node === (current.parent ? current : current.children[0]) ? 0 : -1}
          onClick={() => editor.goTo(node)}
        >
          {(isNumbered || number.endsWith(".") ? number : "") + node.san + formatNags(node.nags)}
        </button>{" "}
        {renderComment(node.comment)}
      </>
    );
  }

  function renderLine(first: MoveNode | undefined, depth: number): ComponentChildren[] {
    const parts: ComponentChildren[] = [];
    let isNumbered = true;
    for (let node = first; node; node = node.children[0]) {
      const [main, ...others] = node.parent?.children ?? [];
      const branches = main === node ? others : [];
      parts.push(renderMove(node, isNumbered));
      for (const other of branches) {
        const inside = renderLine(other, depth + 1);
        parts.push(
          depth < MAX_INDENT_DEPTH ? <div class="variation">{inside}</div> : ["(", inside, ") "],
        );
      }
      isNumbered = branches.length > 0 || commentText(node.comment) !== "";
    }
    return parts;
  }

  const result = formatResult(moveTree.headers.Result ?? "").replace("*", "");
  return (
    <>
      <div ref={box} class="move-tree" role="group" aria-label="Moves">
        {renderComment(moveTree.root.comment)}
        {renderLine(moveTree.root.children[0], 0)}
        {moveTree.root.children.length ? <b>{result}</b> : <p>Make a move, or open a game.</p>}
      </div>
      <EditTools editor={editor} />
    </>
  );
}

function EditTools({ editor }: { editor: TreeEditor }) {
  const { moveTree, node } = editor;
  const [isCommenting, setCommenting] = useState(false);
  // A user who changes the main line is correcting the game, and may go on to enter more moves.
  const rearrange = (edit: () => void, nextNode?: MoveNode) =>
    editor.change(() => {
      const last = lastMainLineNode(moveTree);
      edit();
      moveTree.hasEnded &&= lastMainLineNode(moveTree) === last;
    }, nextNode);
  const renderTool = (label: string, isEnabled: unknown, onClick: () => void) => (
    <button
      type="button"
      class="plain"
      aria-disabled={!isEnabled}
      onClick={() => isEnabled && onClick()}
    >
      {label}
    </button>
  );
  return (
    <div class="edit-tools">
      {renderTool("Comment", true, () => setCommenting(true))}
      {renderTool("Promote line", variationStart(node), () =>
        rearrange(() => editor.goTo(promoteVariation(node))),
      )}
      {renderTool("Delete move", node.parent, () => rearrange(() => removeNode(node), node.parent))}
      {renderTool("Undo", editor.undo, () => editor.undo?.())}
      {isCommenting && <CommentDialog editor={editor} onClose={() => setCommenting(false)} />}
    </div>
  );
}

// The analysis board.
import { useEffect, useState } from "preact/hooks";
import { call, useFetched } from "../../api/client";
import type { Position, Side } from "../../api/types";
import { useTitle } from "../../app/navigation";
import { notation } from "../../app/preferences";
import { Stage } from "../../board/FreeBoard";
import { arrowOf, moveInWords, positionInWords } from "../../board/pieces";
import { MoveField } from "../../components/MoveInput";
import { Steps } from "../../components/MoveNavigation";
import { Notice, noteRemoval, UndoNotice, useRemovals } from "../../components/Notice";
import { Opening } from "../../components/OpeningName";
import { useShortcuts } from "../../hooks/useShortcuts";
import { useCell } from "../../storage/storedSignal";
import { capital, other } from "../../utils/format";
import { arrowsOf, Lines, ScoreBar, useLines } from "../engine/EngineLines";
import { Explorer } from "../explorer/Explorer";
import { Practice } from "../review/RetryMistakes";
import { Review } from "../review/ReviewPanel";
import { type Faulty, useReview } from "../review/useReview";
import { shapesIn, withShapes } from "./comments";
import { drafts, openAnew, readTree } from "./drafts";
import type { Found } from "./loadAnalysis";
import { Moves } from "./MoveTreeView";
import { headingOf, lineAfter, lineTo, pathTo, titleOf } from "./moveTree";
import { Open } from "./OpenDialog";
import { Editor } from "./PositionEditor";
import type { Ply } from "./replies";
import { Save } from "./SaveDialog";
import { stateOf, useLatest, Versions } from "./StudyVersionNotice";
import { useWork } from "./useTreeEditor";

const TABS = ["moves", "review", "explorer"] as const;

export function Analysis(props: Found & { asked: URLSearchParams }) {
  const { opened, study, asked } = props;
  const work = useWork(opened, props.original);
  const [latest, checkStudy] = useLatest(study, props.latest);
  const removals = useRemovals();
  useCell(drafts);
  const { sheet, node } = work;
  const [bottom, setBottom] = useState<Side>(asked.get("side") === "black" ? "black" : "white");
  const [tab, setTab] = useState(
    TABS.find((name) => name === history.state?.tab) ??
      TABS.find((name) => asked.has(name)) ??
      (asked.has("collection") ? "explorer" : "moves"),
  );
  const [aside, setAside] = useState<"open" | "save" | "editor">();
  const [practice, setPractice] = useState<Faulty[]>();
  const [notice, setNotice] = useState(opened.tree.issues.join(". "));
  const [revision, setRevision] = useState(0);
  const line = lineTo(sheet, node);
  const position = useFetched<Position>("/positions", 0, line);
  const reviewing = useReview(work, asked.has("review"));
  const rests = practice || aside === "editor" || reviewing.isRunning || position.value?.ending;
  const answer = useLines(rests ? null : line);
  const path = [sheet.root, ...pathTo(node), ...lineAfter(node)];
  const heading = headingOf(sheet.headers);
  useTitle(heading);
  useEffect(() => () => setNotice(""), [node]);
  useEffect(() => history.replaceState({ ...history.state, tab }, ""), [tab]);
  // After a further edit, Undo would take back that edit and not the discarding.
  useEffect(() => {
    if (work.isChanged) removals.set([]);
  }, [work.isChanged]);

  useEffect(() => scrollTo(0, 0), [practice, aside === "editor"]);

  function sideways(by: number) {
    const siblings = node.parent?.children ?? [];
    const next = siblings[siblings.indexOf(node) + by];
    if (next && !practice) work.go(next);
  }
  useShortcuts({
    ArrowUp: () => sideways(-1),
    ArrowDown: () => sideways(1),
    f: () => setBottom(other(bottom)),
  });

  async function play(move: string, more = {}): Promise<boolean> {
    const known = node.children.find(({ uci }) => uci === move);
    try {
      const asking = { ...line, moves: [...line.moves, move], ...more };
      const step = known ?? (await call<Position>("POST", "/positions", asking)).steps.at(-1);
      work.play([step as Ply], node);
      return true;
    } catch (error) {
      setNotice((error as Error).message);
      setRevision((count) => count + 1);
      return false;
    }
  }

  async function enter(text: string): Promise<boolean> {
    if (text !== "pieces") return play(text, { notation: notation.value });
    setNotice(positionInWords(node.fen, sheet.variant));
    return true;
  }

  if (practice) {
    const end = (at: Faulty) => [setPractice(undefined), work.go(at)];
    return <Practice sheet={sheet} faults={practice} onEnd={end} />;
  }
  if (aside === "editor") {
    return (
      <Editor
        variant={sheet.variant}
        fen={node.fen}
        bottom={bottom}
        onDone={(fen, variant) =>
          readTree(fen, { variant }).then((tree) => openAnew(tree, true), Boolean)
        }
        onCancel={() => setAside(undefined)}
      />
    );
  }
  const threat = tab === "review" && node.verdict?.label ? node.verdict.refutation[1] : undefined;
  const ending = position.value?.ending && capital(position.value.ending);
  const close = () => setAside(undefined);
  const discard = () => {
    noteRemoval(removals, "Your changes are discarded.", work.discard?.() ?? Boolean);
    close();
  };
  return (
    <div class="table analysis">
      <div class="unseen-text" aria-live="polite">
        {node.parent && `${titleOf(node)}: ${moveInWords(node.san, sheet.variant)}`}
      </div>
      <Stage
        variant={sheet.variant}
        ply={node}
        bottom={bottom}
        check={position.value?.check ?? /[+#]/.test(node.san)}
        legal={position.value?.legal ?? []}
        revision={revision}
        shapes={threat ? [arrowOf(threat.uci, "red")] : arrowsOf(answer)}
        drawn={shapesIn(node.comment)}
        onDraw={(shapes) =>
          work.change(() => Object.assign(node, { comment: withShapes(node.comment, shapes) }))
        }
        onMove={play}
        beside={<ScoreBar scored={answer.lines?.[0] ?? node.verdict} bottom={bottom} />}
      >
        <Steps
          ply={path.indexOf(node)}
          last={path.length - 1}
          onView={(ply) => work.go(path[Math.max(0, Math.min(ply, path.length - 1))] ?? node)}
          onFlip={() => setBottom(other(bottom))}
        />
      </Stage>
      <div class="panel">
        <header>
          <div>
            <h1>{heading}</h1>
            {study && <small role="status">{stateOf(study, latest, work)}</small>}
          </div>
          <Opening of={position.value ?? position.earlier} />
        </header>
        {study && <Versions study={study} latest={latest} work={work} />}
        <UndoNotice removals={removals} />
        {!drafts.isStored && (
          <Notice text="This browser cannot keep your changes. Save them, or remove some recent boards under Open." />
        )}
        <div class="row files">
          <button type="button" onClick={() => setAside("open")}>
            Open
          </button>
          <button type="button" onClick={() => setAside("editor")}>
            Set up
          </button>
          <button type="button" onClick={() => setAside("save")}>
            Save or export
          </button>
        </div>
        <Lines
          answer={answer}
          fen={node.fen}
          instead={ending ?? (reviewing.isRunning ? "Waiting for the review." : null)}
          onPlay={work.play}
        />
        <div class="tabs">
          {TABS.map((name) => (
            <button
              key={name}
              type="button"
              class="plain"
              aria-pressed={tab === name}
              onClick={() => setTab(name)}
            >
              {capital(name)}
            </button>
          ))}
        </div>
        <section class="pane" aria-label={capital(tab)}>
          {tab === "moves" && <Moves work={work} />}
          {tab === "review" && <Review work={work} reviewing={reviewing} onTry={setPractice} />}
          {tab === "explorer" && <Explorer variant={sheet.variant} fen={node.fen} onMove={play} />}
        </section>
        <p class="fault" role="alert">
          {notice || position.error}
        </p>
        <MoveField onEnter={enter} />
      </div>
      {aside === "open" && <Open onClose={close} onDeleted={checkStudy} />}
      {aside === "save" && (
        <Save
          work={work}
          study={study}
          latest={latest}
          onStale={checkStudy}
          onDiscard={discard}
          onClose={close}
        />
      )}
    </div>
  );
}

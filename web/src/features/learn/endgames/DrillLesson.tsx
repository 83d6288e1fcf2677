// A drill's lesson, with a line to step through. It needs no table.

import { useState } from "preact/hooks";
import type { Drill } from "../../../api/types";
import { moveNumber, sideToMove } from "../../../board/pieces";
import { MoveLine } from "../../../components/MoveLine";
import { DrillLayout } from "./DrillLayout";

export function DrillLesson({ drill }: { drill: Drill }) {
  const { fen, steps, notes } = drill;
  const [ply, setPly] = useState(0);
  const step = steps[ply - 1];
  const comment = step ? (
    <>
      <b>{moveNumber(steps[ply - 2]?.fen ?? fen) + step.san}</b> {notes[ply - 1]}
    </>
  ) : (
    "Step through the example with the arrows."
  );
  return (
    <DrillLayout
      drill={drill}
      tab="Lesson"
      side={sideToMove(fen)}
      fen={fen}
      line={steps}
      ply={ply}
      onView={setPly}
      board={ply ? {} : { check: drill.check }}
      comment={
        <p class="feedback" role="status">
          {comment}
        </p>
      }
    >
      {drill.text.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <p class="drill-moves">
        <MoveLine fen={fen} steps={steps} currentPly={ply} onPlay={(line) => setPly(line.length)} />
      </p>
      <div class="row actions">
        <a class="button primary" href={`/endgames/${drill.id}/practice`}>
          Practise this ending
        </a>
      </div>
    </DrillLayout>
  );
}

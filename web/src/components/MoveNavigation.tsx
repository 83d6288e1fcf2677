// The buttons and the arrow keys that step through a game.
import { useShortcuts } from "../hooks/useShortcuts";
import { classNames } from "../utils/helpers";
import { IconButton } from "./Icon";

export function MoveNavigation(props: {
  ply: number;
  lastPly: number;
  onView: (ply: number) => void;
  onFlip: () => void;
}) {
  const { ply, onView } = props;
  const atEnd = ply === props.lastPly;
  useShortcuts({ ArrowLeft: () => onView(ply - 1), ArrowRight: () => onView(ply + 1) });
  return (
    <div class={classNames("move-navigation", !atEnd && "not-at-end")}>
      <IconButton icon="flip" label="Flip the board" onClick={props.onFlip} />
      <IconButton icon="first" label="To the start" inactive={!ply} onClick={() => onView(0)} />
      <IconButton
        icon="back"
        label="One move back"
        inactive={!ply}
        onClick={() => onView(ply - 1)}
      />
      <IconButton
        icon="forward"
        label="One move forward"
        inactive={atEnd}
        onClick={() => onView(ply + 1)}
      />
      <IconButton
        icon="last"
        label="To the latest move"
        inactive={atEnd}
        onClick={() => onView(Infinity)}
      />
    </div>
  );
}

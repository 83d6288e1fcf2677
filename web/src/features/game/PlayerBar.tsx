import type { Pieces } from "@lichess-org/chessground/types";
import type { ComponentChildren } from "preact";
import { useLevelRating } from "../../api/catalogs";
import type { Side, State } from "../../api/types";
import { Man } from "../../board/MiniBoard";
import { spoils } from "../../board/pieces";
import { capital, other, points } from "../../utils/format";
import { Clock } from "./Clock";
import type { Snapshot } from "./connection";

export function PlayerBar(props: {
  state: State;
  side: Side;
  men: Pieces;
  snapshot: Snapshot;
  isPartner?: boolean;
  children?: ComponentChildren;
}) {
  const { state, side } = props;
  const { name, rating, gain, score } = state[side];
  const strength = useLevelRating(state[side].level, state.variant);
  // The usual values of the men mean nothing in the other games.
  const counts = state.variant === "standard" || state.variant === "chess960";
  const { taken, lead } = spoils(counts ? props.men : new Map(), side);
  const playing = state.status === "playing";
  const decided = state.result === "*" ? 0 : 1;
  const isMatch = state.white.score + state.black.score > decided;
  return (
    <div class={`player ${side}${playing && state.turn === side ? " to-move" : ""}`}>
      <span class="token" />
      <div class="who">
        <p>
          <strong>
            {props.isPartner && state[side].level ? "Partner" : (name ?? "An empty seat")}
          </strong>
          {props.isPartner && !state[side].level && <small>partner</small>}
          {strength && <small>{strength}</small>}
          {rating !== null && <small>{rating}</small>}
          {gain !== null && <small>{gain < 0 ? `−${-gain}` : `+${gain}`}</small>}
          {playing && side in state.on_leave && <small>on leave</small>}
          {playing && side in state.absent && !(side in state.on_leave) && <small>away</small>}
        </p>
        <p class="spoils">
          <small>
            {capital(side)}
            {state.letter && ` on ${state.letter}`}
          </small>
          {taken.length > 0 && (
            <span role="img" aria-label={`ahead by: ${taken.join(", ")}`}>
              {taken.map((role, index) => (
                <span class="cg-wrap" key={index}>
                  <Man color={other(side)} role={role} />
                </span>
              ))}
            </span>
          )}
          {lead > 0 && <small>+{lead}</small>}
        </p>
      </div>
      {props.children}
      {isMatch && !props.children && (
        <span class="score" title="Points in this match">
          <span class="unseen-text">Match points: </span>
          {points(score)}
        </span>
      )}
      {state.clocks && (
        <Clock state={state} side={side} at={props.snapshot.at} lostAt={props.snapshot.lostAt} />
      )}
    </div>
  );
}

// The fields of a tournament's regulations, for both creating and editing it.

import type { ComponentChildren } from "preact";
import { useVariants } from "../../../api/catalogs";
import type { Regulations } from "../../../api/types";
import {
  bindFields,
  Checkbox,
  COLOR_OPTIONS,
  NumberField,
  RadioGroup,
  Select,
  TextField,
} from "../../../components/forms";
import { TiebreakList } from "./TiebreakList";

export const DEFAULT_REGULATIONS: Regulations = {
  name: "",
  system: "swiss",
  rounds: 5,
  cycles: 1,
  boards: 4,
  variant: "standard",
  time: "",
  order: null,
  first_color: "white",
  scoring: { win: 1, draw: 0.5, loss: 0, bye: 1, absence: 0 },
  tiebreaks: null,
  ratings: "fide",
  mixed_federations: true,
  place: "",
  federation: "",
  date: "",
  chief_arbiter: "",
  online: false,
  interval: 60,
  default_time: 300,
};

const SYSTEMS = [
  ["swiss", "Swiss"],
  ["round-robin", "Round robin"],
  ["match", "Match"],
  ["teams", "Teams"],
] as const;
const VENUES = [
  ["hall", "Over the board"],
  ["online", "On this server"],
] as const;
const ORDERS = [
  ["rating", "By rating"],
  ["listed", "As listed"],
  ["lots", "At random"],
] as const;
const POINTS = { win: "A win", draw: "A draw", loss: "A loss", bye: "The bye" } as const;

export function RegulationFields(props: {
  regulations: Regulations;
  onChange: (rules: Regulations) => void;
  /** These hide the fields that can no longer be changed. */
  hasPlayers?: boolean;
  hasBegun?: boolean;
  children?: ComponentChildren;
}) {
  const { regulations, hasPlayers, hasBegun } = props;
  const { system, online } = regulations;
  const set = (change: Partial<Regulations>) => props.onChange({ ...regulations, ...change });
  const variants = useVariants().filter(({ boards }) => boards === 1);
  const bind = bindFields(regulations, props.onChange);
  const hasRoundCount = system === "swiss" || system === "match";

  return (
    <>
      <TextField label="Name" required maxLength={200} {...bind("name")} />
      {!hasPlayers && (
        <RadioGroup
          legend="System"
          value={system}
          options={SYSTEMS}
          onChange={(chosen) => set({ system: chosen, rounds: regulations.rounds ?? 5, cycles: 1 })}
        />
      )}
      {hasRoundCount && (
        <NumberField
          label="Rounds"
          value={regulations.rounds}
          onChange={(rounds) => set({ rounds })}
        />
      )}
      {system === "teams" && !hasBegun && (
        <NumberField
          label="Boards"
          value={regulations.boards}
          onChange={(count) => set({ boards: count ?? 0 })}
        />
      )}
      {!hasRoundCount && !hasBegun && (
        <Checkbox
          label="Double round robin"
          hint="Everybody meets twice, once with each colour."
          value={regulations.cycles === 2}
          onChange={(twice) => set({ cycles: twice ? 2 : 1 })}
        />
      )}
      {!hasBegun && (
        <>
          <RadioGroup
            legend="The games are played"
            value={online ? "online" : "hall"}
            options={VENUES}
            onChange={(venue) =>
              set({ online: venue === "online", time: regulations.time || (online ? "" : "10+5") })
            }
          />
          <Select
            label="Variant"
            options={variants.map(({ name, title }) => [name, title])}
            {...bind("variant")}
          />
        </>
      )}
      <TextField
        label="Time control"
        hint="Minutes, plus seconds a move: 10+5. Or 40/90+30:30+30, or 3days."
        {...bind("time")}
      />
      {online && (
        <Checkbox
          label="Start rounds automatically"
          hint="You still start the first round yourself."
          value={regulations.interval !== null}
          onChange={(follows) => set({ interval: follows ? 60 : null })}
        />
      )}
      {props.children}
      <details>
        <summary>Tie-breaks, scoring and other details</summary>
        <div class="stack">
          {system !== "teams" && (
            <TiebreakList regulations={regulations} onChange={(tiebreaks) => set({ tiebreaks })} />
          )}
          <div class="number-fields">
            {Object.entries(POINTS).map(([kind, label]) => (
              <NumberField
                key={kind}
                label={label}
                step="0.1"
                value={regulations.scoring[kind as keyof typeof POINTS]}
                onChange={(points) =>
                  set({ scoring: { ...regulations.scoring, [kind]: points ?? 0 } })
                }
              />
            ))}
          </div>
          {!hasBegun && (
            <>
              <RadioGroup
                legend="Start numbers, and so the board order"
                value={
                  regulations.order ??
                  (system === "match" || system === "teams" ? "listed" : "rating")
                }
                options={ORDERS}
                onChange={(order) => set({ order })}
              />
              {system !== "round-robin" && (
                <RadioGroup
                  legend="In round 1, number 1 has"
                  options={COLOR_OPTIONS}
                  {...bind("first_color")}
                />
              )}
            </>
          )}
          {online && regulations.interval !== null && (
            <NumberField
              label="Seconds between rounds"
              value={regulations.interval}
              onChange={(interval) => set({ interval: interval ?? 0 })}
            />
          )}
          {online && (
            <NumberField
              label="Seconds for a first move, before a forfeit"
              value={regulations.default_time}
              onChange={(seconds) => set({ default_time: seconds ?? 0 })}
            />
          )}
          <TextField label="Place" {...bind("place")} />
          <TextField label="Federation" placeholder="ENG" maxLength={3} {...bind("federation")} />
          <TextField label="Date" type="date" {...bind("date")} />
          <TextField label="Chief arbiter" {...bind("chief_arbiter")} />
          <Checkbox
            label="Norms need a mix of federations"
            hint="Turn this off for a national championship, a zonal, or a large international Swiss."
            {...bind("mixed_federations")}
          />
        </div>
      </details>
    </>
  );
}

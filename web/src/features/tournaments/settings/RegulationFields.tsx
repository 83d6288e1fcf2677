import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useTiebreaks, useVariants } from "../../../api/catalogs";
import { binding, Check, Choice, Field, Select, SIDES } from "../../../components/forms";
import type { Regulations } from "../replies";

export const USUAL: Regulations = {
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
  ["lots", "By lot"],
] as const;
const POINTS = { win: "A win", draw: "A draw", loss: "A loss", bye: "The bye" } as const;

export function RegulationFields(props: {
  rules: Regulations;
  onChange: (rules: Regulations) => void;
  /** What can no longer change is left out. */
  hasPlayers?: boolean;
  hasBegun?: boolean;
  children?: ComponentChildren;
}) {
  const { rules, hasPlayers, hasBegun } = props;
  const { system, online } = rules;
  const set = (change: Partial<Regulations>) => props.onChange({ ...rules, ...change });
  const variants = useVariants().filter(({ name }) => name !== "bughouse");
  const bind = binding(rules, props.onChange);
  const counts = system === "swiss" || system === "match";

  return (
    <>
      <Field label="Name" required maxLength={200} {...bind("name")} />
      {!hasPlayers && (
        <Choice
          legend="System"
          value={system}
          options={SYSTEMS}
          onChange={(chosen) => set({ system: chosen, rounds: rules.rounds ?? 5, cycles: 1 })}
        />
      )}
      {counts && (
        <Count label="Rounds" value={rules.rounds} onChange={(rounds) => set({ rounds })} />
      )}
      {system === "teams" && !hasBegun && (
        <Count label="Boards" value={rules.boards} onChange={(it) => set({ boards: it ?? 0 })} />
      )}
      {!counts && !hasBegun && (
        <Check
          label="Double"
          hint="Everybody meets twice, once with each colour."
          value={rules.cycles === 2}
          onChange={(twice) => set({ cycles: twice ? 2 : 1 })}
        />
      )}
      {!hasBegun && (
        <>
          <Choice
            legend="The games are played"
            value={online ? "online" : "hall"}
            options={VENUES}
            onChange={(venue) =>
              set({ online: venue === "online", time: rules.time || (online ? "" : "10+5") })
            }
          />
          <Select
            label="Variant"
            options={variants.map(({ name, title }) => [name, title])}
            {...bind("variant")}
          />
        </>
      )}
      <Field
        label="Time control"
        hint="Minutes, plus seconds a move: 10+5. Or 40/90+30:30+30, or 3days."
        {...bind("time")}
      />
      {online && (
        <Check
          label="Rounds follow by themselves"
          hint="You start the first. Otherwise you start each one."
          value={rules.interval !== null}
          onChange={(follows) => set({ interval: follows ? 60 : null })}
        />
      )}
      {props.children}
      <details>
        <summary>Tie-breaks, scoring and other details</summary>
        <div class="stack">
          {system !== "teams" && (
            <Tiebreaks rules={rules} onChange={(tiebreaks) => set({ tiebreaks })} />
          )}
          <div class="counts">
            {Object.entries(POINTS).map(([kind, label]) => (
              <Count
                key={kind}
                label={label}
                step="0.1"
                value={rules.scoring[kind as keyof typeof POINTS]}
                onChange={(points) => set({ scoring: { ...rules.scoring, [kind]: points ?? 0 } })}
              />
            ))}
          </div>
          {!hasBegun && (
            <>
              <Choice
                legend="Start numbers, and so the board order"
                value={
                  rules.order ?? (system === "match" || system === "teams" ? "listed" : "rating")
                }
                options={ORDERS}
                onChange={(order) => set({ order })}
              />
              {system !== "round-robin" && (
                <Choice
                  legend="In round 1, number 1 has"
                  options={SIDES}
                  {...bind("first_color")}
                />
              )}
            </>
          )}
          {online && rules.interval !== null && (
            <Count
              label="Seconds between rounds"
              value={rules.interval}
              onChange={(interval) => set({ interval: interval ?? 0 })}
            />
          )}
          {online && (
            <Count
              label="Seconds for a first move, before a forfeit"
              value={rules.default_time}
              onChange={(seconds) => set({ default_time: seconds ?? 0 })}
            />
          )}
          <Field label="Place" {...bind("place")} />
          <Field label="Federation" placeholder="ENG" maxLength={3} {...bind("federation")} />
          <Field label="Date" type="date" {...bind("date")} />
          <Field label="Chief arbiter" {...bind("chief_arbiter")} />
          <Check
            label="Norms need a mix of federations"
            hint="Not so in a national championship, a zonal, or a large international Swiss."
            {...bind("mixed_federations")}
          />
        </div>
      </details>
    </>
  );
}

/** It keeps what is typed, so that "0." can become "0.5". */
function Count(props: {
  label: string;
  value: number | null;
  step?: string;
  onChange: (value: number | null) => void;
}) {
  const [typed, setTyped] = useState<string | null>(null);
  const read = (text: string) => (text ? Number(text) : null);
  const isCurrent = typed !== null && (read(typed) ?? 0) === (props.value ?? 0);
  return (
    <label class="field">
      <span>{props.label}</span>
      <input
        type="number"
        min="0"
        step={props.step}
        value={isCurrent ? typed : (props.value ?? "")}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          props.onChange(read(value));
        }}
      />
    </label>
  );
}

function Tiebreaks(props: { rules: Regulations; onChange: (codes: string[]) => void }) {
  const known = useTiebreaks();
  const usual = known
    .filter((it) => props.rules.system in it.usual)
    .sort((a, b) => (a.usual[props.rules.system] ?? 0) - (b.usual[props.rules.system] ?? 0));
  const codes = props.rules.tiebreaks ?? usual.map((it) => it.id);
  return (
    <fieldset class="ordered">
      <legend>Tie-breaks, in order</legend>
      {[...codes, ""].map((code, place) => (
        <select
          key={`${place} ${code}`}
          aria-label={`Tie-break ${place + 1}`}
          value={code}
          onChange={({ currentTarget: { value } }) =>
            props.onChange(
              [...codes.slice(0, place), value, ...codes.slice(place + 1)].filter(Boolean),
            )
          }
        >
          <option value="">{code ? "Leave this one out" : "Add one…"}</option>
          {known.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      ))}
    </fieldset>
  );
}

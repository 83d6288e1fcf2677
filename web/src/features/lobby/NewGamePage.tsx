import { useEffect, useState } from "preact/hooks";
import { useLevelRating, useVariants } from "../../api/catalogs";
import { me, useAttempt } from "../../api/client";
import { useTitle } from "../../app/navigation";
import {
  type Bind,
  binding,
  Check,
  Choice,
  Fault,
  Field,
  Form,
  GuestName,
  Select,
} from "../../components/forms";
import { Rules, useVariant } from "../../components/VariantRules";
import { useCell } from "../../storage/storedSignal";
import { capital, counted } from "../../utils/format";
import {
  hasOwnLaws,
  isSocial,
  OPPONENTS,
  startGame,
  usualWishes,
  type Wishes,
  withVariant,
} from "./gameOptions";

const named = (...values: string[]) =>
  values.map((value) => [value, capital(value.replaceAll("-", " "))] as const);

const PACES = [
  ["none", "No clock"],
  ...named("live", "correspondence"),
  ["custom", "Other"],
] as const;
const LIVE = named("1+0", "3+2", "5+3", "10+5", "15+10", "30+20", "90+30");
const DAYS = ["1", "2", "3", "5", "7", "14"].map((n) => [n, counted(Number(n), "day")] as const);
const STARTS = [...named("usual", "odds"), ["fen", "A position"]] as const;
const LAWS = [["fide", "FIDE"], ...named("victorian")] as const;
const LEVELS = [
  [1, "For a first game"],
  [2, "Beginner"],
  [4, "Casual player"],
  [6, "Club player"],
  [8, "Expert"],
  [9, "Master"],
  [10, "Grandmaster"],
  [11, "World champion"],
] as const;
const VERBS = { computer: "Play", friend: "Get a link", anyone: "Post the seek", shared: "Play" };

export function NewGame({ asked }: { asked: URLSearchParams }) {
  useTitle("New game");
  const person = useCell(me);
  const opponent = OPPONENTS.find(([value]) => value === asked.get("with"))?.[0] ?? "computer";
  const [wishes, setWishes] = useState(
    withVariant(usualWishes(opponent), asked.get("variant") ?? "standard"),
  );
  const [name, setName] = useState(person?.name ?? "");
  const { error, attempt } = useAttempt();
  const bind = binding(wishes, setWishes);
  const variants = useVariants();
  const meant = useVariant(asked.get("variant"));
  useEffect(() => {
    if (meant)
      setWishes((now) => withVariant(now, meant instanceof Error ? "standard" : meant.name));
  }, [meant]);
  const social = isSocial(wishes.opponent);
  const asksName = social && !person?.account;
  const rating = useLevelRating(wishes.level, wishes.variant);
  const words = LEVELS.findLast(([from]) => from <= wishes.level)?.[1];
  const strength = rating ? `${words} · rated ${rating}` : words;

  return (
    <div class="sheet">
      <h1>New game</h1>
      <Form onSubmit={() => attempt(() => startGame(wishes, asksName ? name.trim() : undefined))}>
        <Select
          label="Variant"
          value={wishes.variant}
          options={variants.map(({ name, title }) => [name, title])}
          onChange={(variant) => setWishes(withVariant(wishes, variant))}
        />
        {meant instanceof Error && <Fault text={meant.message} />}
        <Rules variant={wishes.variant} />
        {wishes.variant === "chess960" && (
          <Field
            label="Starting position"
            type="number"
            placeholder="Random"
            hint="Its number, from 0 to 959."
            {...bind("number")}
          />
        )}
        <Choice legend="Opponent" options={OPPONENTS} {...bind("opponent")} />
        {(wishes.opponent === "computer" || (social && wishes.variant === "bughouse")) && (
          <label class="field">
            <span>
              {social ? "Computer’s level" : "Level"} {wishes.level} <small>{strength}</small>
            </span>
            <input
              type="range"
              min={1}
              max={12}
              value={wishes.level}
              onInput={(event) => bind("level").onChange(Number(event.currentTarget.value))}
            />
          </label>
        )}
        {asksName && <GuestName value={name} onChange={setName} />}
        {wishes.opponent !== "shared" && wishes.start !== "odds" && (
          <Choice
            legend="Your colour"
            options={named("white", "black", "random")}
            {...bind("color")}
          />
        )}
        <Time wishes={wishes} bind={bind} />
        {social && person?.account && /^(standard|chess960)$/.test(wishes.variant) && (
          <Check label="Rated" hint="Your opponent needs an account too." {...bind("rated")} />
        )}
        {!hasOwnLaws(wishes.variant) && (
          <Check
            label="Advanced chess"
            hint="Both players may consult the engine."
            {...bind("advanced")}
          />
        )}
        {wishes.opponent === "anyone" ? (
          <p class="aside">Everyone who visits this server sees a seek, its game, and your name.</p>
        ) : (
          <Check
            label="List it in the lobby"
            hint="Every visitor can then see the players’ names and watch. Otherwise they need your link."
            {...bind("listed")}
          />
        )}
        <details>
          <summary>Position, odds and laws</summary>
          <Conditions wishes={wishes} bind={bind} social={social} />
        </details>
        <button type="submit" class="primary large">
          {VERBS[wishes.opponent]}
        </button>
        <Fault text={error} />
      </Form>
    </div>
  );
}

function Time({ wishes, bind }: { wishes: Wishes; bind: Bind<Wishes> }) {
  return (
    <>
      <Choice
        legend="Time"
        options={PACES.filter(
          ([pace]) => pace !== "correspondence" || wishes.variant !== "bughouse",
        )}
        {...bind("pace")}
      />
      {wishes.pace === "live" && (
        <Choice legend="Minutes + seconds a move" options={LIVE} {...bind("live")} />
      )}
      {wishes.pace === "correspondence" && (
        <>
          <Choice legend="For each move" options={DAYS} {...bind("days")} />
          <Field label="Days of leave" type="number" min={0} {...bind("leave")} />
        </>
      )}
      {wishes.pace === "custom" && (
        <Field
          label="Time control"
          hint="7+2 is minutes and increment; 5d3 has a delay; 40/90+30:30+30 has two periods; *1 is a sandglass; 10/50days,leave45 is ICCF’s."
          required
          {...bind("custom")}
        />
      )}
    </>
  );
}

function Conditions({
  wishes,
  bind,
  social,
}: {
  wishes: Wishes;
  bind: Bind<Wishes>;
  social: boolean;
}) {
  const blind = wishes.opponent === "shared" ? ["both"] : social ? ["me", "both"] : ["me"];
  const starts = STARTS.filter(([start]) => start !== "odds" || wishes.variant === "standard");
  const start = (
    <>
      <Choice legend="Start" options={starts} {...bind("start")} />
      {wishes.start === "fen" && <Field label="FEN" required {...bind("fen")} />}
    </>
  );
  if (hasOwnLaws(wishes.variant)) return <div class="stack">{start}</div>;
  return (
    <div class="stack">
      {start}
      {wishes.start === "odds" && (
        <>
          <Choice
            legend="Odds"
            options={named("pawn-and-move", "knight", "rook", "queen")}
            {...bind("odds")}
          />
          <Choice legend="Given to" options={named("me", "opponent")} {...bind("oddsTo")} />
        </>
      )}
      {wishes.pace !== "none" && (
        <Field
          label="Opponent’s time"
          hint="For time odds, such as 1+0. Leave it empty for the same."
          {...bind("theirTime")}
        />
      )}
      <Choice legend="Laws" options={LAWS} {...bind("laws")} />
      {wishes.laws === "victorian" && (
        <Check label="Black moves first" hint="As was once allowed." {...bind("blackFirst")} />
      )}
      <Check label="Touch-move" hint="A man that you pick up must move." {...bind("touchMove")} />
      <Check label="Penalties" hint="An illegal move is an offence." {...bind("penalties")} />
      <Choice legend="Blindfold" options={named("none", ...blind)} {...bind("blindfold")} />
      {wishes.opponent !== "shared" && (
        <Field
          label="Boards"
          type="number"
          hint="More than one gives a simul; up to 24."
          {...bind("boards")}
        />
      )}
    </div>
  );
}

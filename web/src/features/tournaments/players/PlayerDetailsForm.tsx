// The form that corrects the facts of an entry or a member.
import { useEffect, useRef, useState } from "preact/hooks";
import { type Refusal, useAttempt } from "../../../api/client";
import { Fault, Field, Form } from "../../../components/forms";
import type { Entrant } from "../replies";

export type Facts = Partial<Record<keyof Entrant, string | number | null>>;
export type Typed = Record<string, string>;

export const FACTS: [fact: keyof Entrant, label: string, onTheRoster?: string][] = [
  ["name", "Name", "Name"],
  ["rating", "Rating", "Club rating"],
  ["title", "Title", "Title"],
  ["federation", "Federation", "Fed"],
  ["fide_id", "FIDE ID", "FIDE ID"],
  ["born", "Born", "Born"],
  ["team", "Team", "Team"],
  ["k", "K factor"],
];

/** It sends what was typed and what was shown, so that nobody else's change is undone. */
export function FactsForm(props: {
  known: Facts;
  /** If it is refused, `known` must be up to date by the time that it rejects. */
  onSave: (correction: object) => Promise<unknown>;
  /** For a name that is somebody else's: what to do with what was typed, or some advice. */
  otherPerson: ((typed: Typed) => Promise<unknown>) | string;
}) {
  const { otherPerson } = props;
  const [shown, setShown] = useState(props.known);
  const [typed, setTyped] = useState<Typed>({});
  const [isInDoubt, setInDoubt] = useState(false);
  const question = useRef<HTMLElement>(null);
  const { error, attempt } = useAttempt();
  useEffect(() => {
    if (error) setShown(props.known);
  }, [error]);
  useEffect(() => question.current?.scrollIntoView({ block: "nearest" }), [isInDoubt]);

  const fields = FACTS.filter(([fact]) => fact in shown);
  const before = Object.fromEntries(fields.map(([fact]) => [fact, `${shown[fact] ?? ""}`]));
  const save = (onlySpelling: boolean) =>
    attempt(async () => {
      try {
        await props.onSave({ facts: typed, before, only_spelling: onlySpelling });
      } catch (refusal) {
        if ((refusal as Refusal).field !== "only_spelling") throw refusal;
        setInDoubt(true);
      }
    });
  function type(fact: string, value: string) {
    setTyped({ ...typed, [fact]: value });
    setInDoubt(false);
  }
  return (
    <>
      <Form class="counts facts" onSubmit={() => save(true)}>
        {fields.map(([fact, label]) => (
          <Field
            key={fact}
            label={label}
            value={typed[fact] ?? before[fact] ?? ""}
            onChange={(value) => type(fact, value)}
          />
        ))}
        <button type="submit" class="primary">
          Save
        </button>
      </Form>
      {isInDoubt && (
        <section ref={question} class="aside stack">
          <p role="alert">
            Is <bdi>{typed.name}</bdi> the same person as <bdi>{shown.name}</bdi>? A player who is
            renamed keeps their rating, date of birth and results.{" "}
            {typeof otherPerson === "string" && otherPerson}
          </p>
          <div class="row">
            {typeof otherPerson !== "string" && (
              <button type="button" onClick={() => attempt(() => otherPerson(typed))}>
                No, a substitute
              </button>
            )}
            <button type="button" onClick={() => save(false)}>
              Yes, rename them
            </button>
          </div>
        </section>
      )}
      <Fault text={error} />
    </>
  );
}

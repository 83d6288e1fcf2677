// The form that corrects the details of a tournament's player or a club's member.

import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError } from "../../../api/client";
import type { DetailsCorrection, Entrant } from "../../../api/types";
import { ErrorMessage, Form, TextField } from "../../../components/forms";
import { useAsyncAction } from "../../../hooks/useAsyncAction";

export type PlayerDetails = Partial<Record<keyof Entrant, string | number | null>>;
export type TypedDetails = Record<string, string>;

export const DETAIL_FIELDS: [field: keyof Entrant, label: string][] = [
  ["name", "Name"],
  ["rating", "Rating"],
  ["title", "Title"],
  ["federation", "Federation"],
  ["fide_id", "FIDE ID"],
  ["born", "Born"],
  ["team", "Team"],
  ["k", "K factor"],
];

/** It sends both the typed and the original values, so that nobody else's change is undone. */
export function PlayerDetailsForm(props: {
  details: PlayerDetails;
  /** If the server refuses, `details` must be up to date by the time that this rejects. */
  onSave: (correction: DetailsCorrection) => Promise<unknown>;
  /** If the new name is a different person's: a function that substitutes them, or advice to show. */
  otherPerson: ((typed: TypedDetails) => Promise<unknown>) | string;
}) {
  const { otherPerson } = props;
  const [shown, setShown] = useState(props.details);
  const [typed, setTyped] = useState<TypedDetails>({});
  const [isConfirmingRename, setConfirmingRename] = useState(false);
  const question = useRef<HTMLElement>(null);
  const { error, attempt } = useAsyncAction();
  useEffect(() => {
    if (error) setShown(props.details);
  }, [error]);
  useEffect(() => question.current?.scrollIntoView({ block: "nearest" }), [isConfirmingRename]);

  const fields = DETAIL_FIELDS.filter(([field]) => field in shown);
  const before = Object.fromEntries(fields.map(([field]) => [field, `${shown[field] ?? ""}`]));
  const save = (onlySpelling: boolean) =>
    attempt(async () => {
      try {
        await props.onSave({ facts: typed, before, only_spelling: onlySpelling });
      } catch (failure) {
        const isNewName = failure instanceof ApiError && failure.body?.field === "only_spelling";
        if (!isNewName) throw failure;
        setConfirmingRename(true);
      }
    });
  function setField(field: string, value: string) {
    setTyped({ ...typed, [field]: value });
    setConfirmingRename(false);
  }
  return (
    <>
      <Form class="number-fields facts" onSubmit={() => save(true)}>
        {fields.map(([field, label]) => (
          <TextField
            key={field}
            label={label}
            value={typed[field] ?? before[field] ?? ""}
            onChange={(value) => setField(field, value)}
          />
        ))}
        <button type="submit" class="primary">
          Save
        </button>
      </Form>
      {isConfirmingRename && (
        <section ref={question} class="callout stack">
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
      <ErrorMessage text={error} />
    </>
  );
}

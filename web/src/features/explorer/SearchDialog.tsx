// The filters for searching the collection.

import { useState } from "preact/hooks";
import type { CollectionSearch } from "../../api/types";
import { Dialog } from "../../components/Dialog";
import { bindFields, Checkbox, Form, RadioGroup, TextField } from "../../components/forms";

export const NO_FILTERS = {
  player: "",
  opponent: "",
  event: "",
  opening: "",
  since: "",
  until: "",
  material: "",
  min_rating: "",
  result: "",
  order: "rating" as NonNullable<CollectionSearch["order"]>,
  here: true,
};
export type Filters = typeof NO_FILTERS;

export const TEXT_FILTERS = [
  ["player", "Player"],
  ["opponent", "Opponent"],
  ["event", "Event"],
  ["opening", "Opening or ECO"],
  ["since", "From the year"],
  ["until", "To the year"],
  ["min_rating", "Minimum rating"],
  ["material", "Material, as KRPvKR"],
] as const;
const RESULTS = [
  ["", "Any"],
  ["1-0", "1–0"],
  ["1/2-1/2", "Draw"],
  ["0-1", "0–1"],
] as const;
const ORDERS = [
  ["rating", "Strongest"],
  ["date", "Latest"],
  ["added", "As added"],
] as const;

export function SearchDialog(props: { filters: Filters; onClose: (filters: Filters) => void }) {
  const [filters, setFilters] = useState(props.filters);
  const bind = bindFields(filters, setFilters);
  return (
    <Dialog title="Search the collection" onClose={() => props.onClose(props.filters)}>
      <Form onSubmit={() => props.onClose(filters)}>
        <div class="two-columns">
          {TEXT_FILTERS.map(([name, label]) => (
            <TextField
              key={name}
              label={label}
              type={name === "min_rating" ? "number" : "text"}
              maxLength={200}
              {...bind(name)}
            />
          ))}
        </div>
        <RadioGroup legend="Result" options={RESULTS} {...bind("result")} />
        <RadioGroup legend="Sort" options={ORDERS} {...bind("order")} />
        <Checkbox
          label="With this position"
          hint="Turn this off to search the whole collection."
          {...bind("here")}
        />
        <div class="row">
          <button type="submit" class="primary">
            Search
          </button>
          <button type="button" onClick={() => props.onClose(NO_FILTERS)}>
            Clear
          </button>
        </div>
      </Form>
    </Dialog>
  );
}

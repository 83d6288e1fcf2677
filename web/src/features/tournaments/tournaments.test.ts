import { describe, expect, test } from "vitest";
import type { Entry, ListColumn } from "../../api/types";
import { entryName } from "./labels";
import { carryOverCorrections } from "./players/columnCorrections";
import { withChanges } from "./settings/mergeRegulations";
import { DEFAULT_REGULATIONS } from "./settings/RegulationFields";

describe("corrections to the columns of an entry list", () => {
  const column = (kind: ListColumn["kind"], ...examples: string[]) =>
    ({ kind, heading: "", examples }) as ListColumn;
  const names = column("name", "Ed", "Al");
  const schools = column(null, "Oakfield", "Elm Row");
  const carry = (...after: ListColumn[]) =>
    carryOverCorrections([names, schools], ["name", "team"], after);

  test("follow a column that has moved", () => {
    expect(carry(column("skip", "1", "2"), names, schools)).toEqual(["skip", "name", "team"]);
  });

  test("stay with the only column that was edited", () => {
    expect(carry(names, column(null, "Ash Lane"))).toEqual(["name", "team"]);
  });

  test("never make a column of a different list public", () => {
    expect(carry(column("name", "Bo"), column(null, "asthma"))).toBeUndefined();
  });
});

test("one official's edits to the regulations keep another's", () => {
  const before = DEFAULT_REGULATIONS;
  const mine = { ...before, name: "Autumn open", scoring: { ...before.scoring, win: 3 } };
  const theirs = { ...before, rounds: 7, scoring: { ...before.scoring, draw: 1 } };
  expect(withChanges(theirs, before, mine)).toMatchObject({
    name: "Autumn open",
    rounds: 7,
    scoring: { win: 3, draw: 1 },
  });
});

test("namesakes are told apart by number and rating, and never by date of birth", () => {
  const entry = {
    number: 2,
    has_namesake: true,
    entrant: { name: "Sam Lee", rating: 900, born: "2012" },
  } as Entry;
  expect(entryName(entry)).toBe("Sam Lee (no. 2, rated 900)");
  expect(entryName({ ...entry, has_namesake: false })).toBe("Sam Lee");
});

// Lets the user choose the notation in which they read and type moves.

import { useGet } from "../api/useQuery";
import { preferredNotation } from "../app/preferences";
import { capitalize } from "../utils/format";
import { Select } from "./forms";

const TITLES: Record<string, string> = {
  long: "Long algebraic",
  classic: "Descriptive, about 1900",
  victorian: "Descriptive, about 1850",
  spanish: "Spanish descriptive",
  french: "French descriptive",
  italian: "Italian descriptive",
  german: "Old German",
  "german-short": "Old German, short",
  iccf: "ICCF numeric",
};

const notationTitle = (name: string) =>
  TITLES[name] ?? capitalize(name.replace(/-(\w+)/, (_, language) => `, ${capitalize(language)}`));

export function NotationSelect() {
  const chosen = preferredNotation.value;
  const all = useGet("/notations").data ?? [];
  return (
    <Select
      label="Notation"
      value={chosen}
      options={all.map(({ name, example }) => [
        name,
        `${notationTitle(name)}: ${example.split(", ")[0]}`,
      ])}
      onChange={(name) => preferredNotation.set(name)}
    />
  );
}

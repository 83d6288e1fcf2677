import { useEffect, useState } from "preact/hooks";
import { call } from "../api";
import { Cell, useCell } from "../cell";
import type { Variant } from "../replies";

const known = new Cell<Variant[]>([]);
let isAsking = false;

/** Empty until the server has answered. */
export function useVariants(): Variant[] {
  if (!isAsking) {
    isAsking = true;
    call<Variant[]>("GET", "/variants").then(
      (found) => known.set(found),
      () => {
        isAsking = false;
      },
    );
  }
  return useCell(known);
}

/** By any of its usual names, or why there is none. Undefined until the server has answered. */
export function useVariant(name: string | null): Variant | Error | undefined {
  const [found, setFound] = useState<Variant | Error>();
  useEffect(() => {
    if (name)
      call<Variant>("GET", `/variants/${encodeURIComponent(name)}`).then(setFound, setFound);
  }, [name]);
  return found;
}

export function Rules({ variant }: { variant: string }) {
  const rules = useVariants().find(({ name }) => name === variant)?.rules;
  if (!rules || variant === "standard") return null;
  return (
    <ul class="rules" aria-label="The rules">
      {rules.map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ul>
  );
}

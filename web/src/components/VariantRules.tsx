import { useEffect, useState } from "preact/hooks";
import { useVariants } from "../api/catalogs";
import { call } from "../api/client";
import type { Variant } from "../api/types";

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

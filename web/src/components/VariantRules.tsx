import { useVariantInfo } from "../api/catalogs";

export function VariantRules({ variant }: { variant: string }) {
  const rules = useVariantInfo(variant)?.rules;
  if (!rules || variant === "standard") return null;
  return (
    <ul class="rules" aria-label="The rules">
      {rules.map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ul>
  );
}

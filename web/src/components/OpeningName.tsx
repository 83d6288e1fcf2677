export function OpeningName({
  position,
}: {
  position?: { opening: string | null; opening_class: string | null };
}) {
  // "Irregular" sounds like criticism, so the old term always comes with its explanation.
  const explanation = position?.opening_class
    ? `\nThe old books’ term is “${position.opening_class}”. They called only 1.e4 e5 regular, so the word says nothing about how good an opening is.`
    : "";
  return (
    <p class="opening" title={(position?.opening ?? "") + explanation}>
      <span>{position?.opening}</span>
    </p>
  );
}

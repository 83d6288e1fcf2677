export function Opening({ of }: { of?: { opening: string | null; opening_class: string | null } }) {
  // "Irregular" sounds like a fault, so the class is never given without what it means.
  const explained = of?.opening_class
    ? `\nThe old books’ term is “${of.opening_class}”. They called only 1.e4 e5 regular, so the word says nothing about how good an opening is.`
    : "";
  return (
    <p class="opening" title={(of?.opening ?? "") + explained}>
      <span>{of?.opening}</span>
    </p>
  );
}

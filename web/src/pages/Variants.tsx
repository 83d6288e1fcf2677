import { Miniature } from "../board/Miniature";
import { Missing } from "../parts/Missing";
import { Rules, useVariants } from "../parts/Rules";
import type { Variant } from "../replies";
import { useTitle } from "../router";

// A player of Kriegspiel sees no enemy.
const pictureOf = ({ name, fen }: Variant) =>
  name.startsWith("krieg") ? fen.replace(/^\w+\/\w+/, "8/8") : fen;

export function Variants() {
  useTitle("Variants");
  const variants = useVariants().filter(({ name }) => name !== "standard");
  return (
    <div class="archive">
      <h1>Variants</h1>
      <section>
        <ul class="games variants">
          {variants.map((variant) => (
            <li key={variant.name} class={variant.name}>
              <a href={`/variants/${variant.name}`}>
                <Miniature fen={pictureOf(variant)} bottom="white" />
                <span>
                  <strong>{variant.title}</strong>
                  <small>{variant.summary}</small>
                </span>
              </a>
            </li>
          ))}
        </ul>
      </section>
      <a href="/replay">Replay a game from PGN or BPGN</a>
    </div>
  );
}

export function VariantPage({ name }: { name: string }) {
  const variants = useVariants();
  const variant = variants.find((one) => one.name === name);
  useTitle(variant?.title ?? "Variants");
  if (!variant) return variants.length ? <Missing reason="There is no such variant." /> : null;
  return (
    <div class={`sheet stack variant ${name}`}>
      <h1>{variant.title}</h1>
      <Miniature fen={pictureOf(variant)} bottom="white" />
      <Rules variant={name} />
      <a class="button primary" href={`/new?variant=${name}`}>
        Play {variant.title}
      </a>
      <a href="/variants">All variants</a>
    </div>
  );
}

import { useVariants } from "../../api/catalogs";
import type { Variant } from "../../api/types";
import { useTitle } from "../../app/navigation";
import { Miniature } from "../../board/MiniBoard";
import { Missing } from "../../components/NotFound";
import { Rules, useVariant } from "../../components/VariantRules";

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

export function VariantPage(props: { name: string }) {
  const variant = useVariant(props.name);
  useTitle(variant && "title" in variant ? variant.title : "Variants");
  if (!variant) return null;
  if (variant instanceof Error) return <Missing reason={variant.message} />;
  const { name } = variant;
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

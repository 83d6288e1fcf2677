import { useVariantLookup, useVariants } from "../../api/catalogs";
import type { Variant } from "../../api/types";
import { MiniBoard } from "../../board/MiniBoard";
import { PageError } from "../../components/PageError";
import { VariantRules } from "../../components/VariantRules";
import { useTitle } from "../../hooks/useTitle";

/** A Kriegspiel player cannot see the opponent's pieces, so the picture leaves them out. */
const previewFen = ({ hidden, fen }: Variant) => (hidden ? fen.replace(/^\w+\/\w+/, "8/8") : fen);

export function VariantsPage() {
  useTitle("Variants");
  const variants = useVariants().filter(({ name }) => name !== "standard");
  return (
    <div class="list-page">
      <h1>Variants</h1>
      <section>
        <ul class="games variants">
          {variants.map((variant) => (
            <li key={variant.name} class={variant.name}>
              <a href={`/variants/${variant.name}`}>
                <MiniBoard fen={previewFen(variant)} orientation="white" />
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
  const variant = useVariantLookup(props.name);
  useTitle(variant && "title" in variant ? variant.title : "Variants");
  if (!variant) return null;
  if (variant instanceof Error) return <PageError reason={variant.message} />;
  const { name } = variant;
  return (
    <div class={`page stack variant ${name}`}>
      <h1>{variant.title}</h1>
      <MiniBoard fen={previewFen(variant)} orientation="white" />
      <VariantRules variant={name} />
      <a class="button primary" href={`/new?variant=${name}`}>
        Play {variant.title}
      </a>
      <a href="/variants">All variants</a>
    </div>
  );
}

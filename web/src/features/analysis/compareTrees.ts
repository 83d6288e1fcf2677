// What one version of a game has that another lacks.
import { shapesIn, wordsIn } from "./comments";
import { type Node, sheetOf, treeOf } from "./moveTree";
import type { Tree } from "./replies";

/** The same for the same game, in whatever order its nodes were listed. */
export const spelt = (tree: Tree): string => JSON.stringify(treeOf(sheetOf(tree)));

function factsOf(tree: Tree): Set<string> {
  const facts = new Set(Object.entries(tree.headers).map((tag) => `tag ${tag.join(" ")}`));
  const nodes: Node[] = [sheetOf(tree).root];
  for (const node of nodes) {
    const place = `${node.parent?.fen} ${node.uci}`;
    facts.add(`move ${place}`);
    if (node.parent?.children[0] === node) facts.add(`main ${place}`);
    if (wordsIn(node.comment)) facts.add(`comment ${place} ${wordsIn(node.comment)}`);
    if (node.before) facts.add(`before ${place} ${node.before}`);
    for (const nag of node.nags) facts.add(`glyph ${place} ${nag}`);
    for (const shape of shapesIn(node.comment))
      facts.add(`shape ${place} ${JSON.stringify(shape)}`);
    nodes.push(...node.children);
  }
  return facts;
}

function extraIn(tree: Tree, other: Tree): string[] {
  const known = factsOf(other);
  return [...factsOf(tree)].filter((fact) => !known.has(fact));
}

/** Whether it has every move, note and tag of the `part`. */
export const contains = (whole: Tree, part: Tree): boolean => extraIn(part, whole).length === 0;

export const onlyLacksShapes = (tree: Tree, original: Tree): boolean =>
  contains(original, tree) && extraIn(original, tree).every((fact) => fact.startsWith("shape "));

// Fetches what an address names: a game, a study, a position, or a draft that the browser kept.
import { useEffect, useState } from "preact/hooks";
import { call } from "../api";
import { Missing } from "../parts/Missing";
import { Analysis } from "./Analysis";
import type { Study, Tree } from "./replies";
import { grow, lineAfter, promote, sheetOf, treeOf } from "./tree";
import { type Draft, drafts, keep, readTree } from "./work";

/** One's notes on a game, with the moves that have been played since as the main line. */
function caughtUp(notes: Tree, game: Tree): Tree {
  const sheet = { ...sheetOf(notes), headers: game.headers };
  for (const node of grow(sheet.root, lineAfter(sheetOf(game).root))) promote(node);
  return treeOf(sheet);
}

async function fetched(url: URL): Promise<{ opened: Draft; study?: Study }> {
  const asked = (name: string) => url.searchParams.get(name);
  const get = <T,>(path: string) => call<T>("GET", path);
  const [id, game, number] = [url.pathname.split("/")[2], asked("game"), asked("collection")];
  const href = url.pathname + url.search;
  const at = (key: string, tree: Tree, ply = Number(asked("ply"))) => {
    const moves = lineAfter(sheetOf(tree).root)
      .slice(0, ply)
      .map(({ uci }) => uci);
    return { key, href, tree, moves: history.state?.moves ?? moves };
  };
  if (id) {
    const study = await get<Study>(`/studies/${id}`);
    // Changes to an older revision are kept, and can be saved as a copy.
    const draft = drafts.value.find(({ key }) => key.startsWith(`study ${id} `));
    const revision = Number(draft?.key.split(" ")[2] ?? study.revision);
    return { opened: at(`study ${id} ${revision}`, study.tree), study: { ...study, revision } };
  }
  if (game) {
    const tree = await get<Tree>(`/games/${encodeURIComponent(game)}/tree`);
    const ply = url.searchParams.has("review") ? 0 : Infinity;
    const opened = at(`game ${game}`, tree, ply);
    const draft = drafts.value.find(({ key }) => key === opened.key);
    if (draft) keep({ ...draft, tree: caughtUp(draft.tree, tree), moves: opened.moves });
    return { opened };
  }
  if (number) {
    const tree = await get<Tree>(`/collection/games/${encodeURIComponent(number)}`);
    return { opened: at(`collection ${number}`, tree) };
  }
  const draft = drafts.value.find(({ key }) => key === href);
  if (!draft && asked("draft")) throw Error("This draft is not kept in this browser.");
  const tree =
    draft?.tree ??
    (await readTree(asked("fen") ?? undefined, { variant: asked("variant") ?? undefined }));
  return { opened: at(href, tree) };
}

export function AnalysisPage({ url }: { url: URL }) {
  const [found, setFound] = useState<Awaited<ReturnType<typeof fetched>> | Error>();
  useEffect(() => {
    fetched(url).then(setFound, setFound);
  }, []);
  if (found instanceof Error) return <Missing reason={found.message} />;
  if (found) return <Analysis {...found} asked={url.searchParams} />;
  return (
    <p class="empty loading" role="status">
      Setting up the board…
    </p>
  );
}

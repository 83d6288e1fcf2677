// Fetches what an address names: a game, a study or a position, with any draft of it.
import { call, type Refusal } from "../../api/client";
import { newId } from "../../storage/storedSignal";
import { contains, onlyLacksShapes, spelt } from "./compareTrees";
import {
  chosenHere,
  type Draft,
  drafts,
  draftWithId,
  idOf,
  keep,
  readTree,
  release,
} from "./drafts";
import { endGameAt, grow, lineAfter, promote, sheetOf, treeOf } from "./moveTree";
import type { Study, Tree } from "./replies";

/** A study as the board knows it: the revision is the one that is being edited. */
export type Source = Pick<Study, "id" | "revision" | "yours">;

export interface Found {
  opened: Draft;
  /** The game as the server has it, if that is what the draft began from. */
  original?: Tree;
  study?: Source;
  /** Of the study: its latest revision, or null if it is deleted. */
  latest?: number | null;
}

export const studyKey = (id: string, revision: number | "" = ""): string =>
  `study ${id} ${revision}`;
const revisionOf = (draft: Draft): number => Number(draft.key.split(" ")[2]);

/** The draft that the address asks for, or else this tab's, or else the latest. */
function draftFor(key: string, url: URL): Draft | undefined {
  const ids = [url.searchParams.get("kept"), chosenHere(key).get()];
  return [...ids.map(draftWithId), ...drafts.value].find((draft) => draft?.key === key);
}

function unedited(key: string, url: URL, tree: Tree, ply = Number(url.searchParams.get("ply"))) {
  const moves = lineAfter(sheetOf(tree).root)
    .slice(0, ply)
    .map(({ uci }) => uci);
  return { id: newId(), key, href: hrefOf(url), tree, moves: history.state?.moves ?? moves };
}

export function hrefOf(url: URL): string {
  if (!url.searchParams.has("kept")) return url.pathname + url.search;
  const bare = new URL(url);
  bare.searchParams.delete("kept");
  return bare.pathname + bare.search;
}

/** Edits outlast the deletion of what was edited. */
async function unlessGone<T>(path: string, draft?: Draft): Promise<T | undefined> {
  return call<T>("GET", path).catch((refusal: Refusal) => {
    if (refusal.status === 404 && draft?.isEdited) return undefined;
    throw refusal;
  });
}

function isNeedless(draft: Draft, study: Study): boolean {
  if (spelt(draft.tree) === spelt(study.tree)) return true;
  const isOutdated = revisionOf(draft) !== study.revision;
  if (isOutdated && !draft.isEdited) return true;
  // In the first release, a click on the board wiped a move's arrows and counted as an edit.
  if (draft.id) return false;
  return isOutdated ? contains(study.tree, draft.tree) : onlyLacksShapes(draft.tree, study.tree);
}

async function findStudy(id: string, url: URL): Promise<Found> {
  const ofStudy = () => drafts.value.filter(({ key }) => key.startsWith(studyKey(id)));
  const asked = () => ofStudy().find((draft) => idOf(draft) === url.searchParams.get("kept"));
  const edits = asked() ?? ofStudy().find(({ isEdited }) => isEdited);
  const study = await unlessGone<Study>(`/studies/${id}`, edits);
  const aside = (draft: Draft): Found => ({
    opened: draft,
    study: { id, revision: revisionOf(draft), yours: false },
    latest: study?.revision ?? null,
  });
  if (!study) return aside(edits as Draft);
  for (const draft of ofStudy()) if (isNeedless(draft, study)) release(idOf(draft));
  const wanted = asked();
  if (wanted && revisionOf(wanted) !== study.revision) return aside(wanted);
  const key = studyKey(id, study.revision);
  const opened = draftFor(key, url) ?? unedited(key, url, study.tree);
  return { opened, original: study.tree, study, latest: study.revision };
}

/** One's notes on a game, with the moves that have been played since as the main line. */
function caughtUp(notes: Tree, game: Tree): Tree {
  const played = sheetOf(game);
  const sheet = { ...sheetOf(notes), headers: game.headers, hasEnded: played.hasEnded };
  const line = grow(sheet.root, lineAfter(played.root));
  for (const node of line) promote(node);
  const last = line.at(-1);
  if (last && sheet.hasEnded) endGameAt(last);
  return treeOf(sheet);
}

/** If the main line goes on after these moves of a finished game, the rest becomes a variation. */
function endedAfter(notes: Tree, moves: string[]): Tree {
  const sheet = sheetOf(notes);
  const line = lineAfter(sheet.root);
  const last = line[moves.length - 1];
  if (last && sheet.hasEnded && moves.every((uci, ply) => uci === line[ply]?.uci)) endGameAt(last);
  return treeOf(sheet);
}

async function findGame(key: string, path: string, url: URL, ply?: number): Promise<Found> {
  const draft = draftFor(key, url);
  const original = await unlessGone<Tree>(path, draft);
  if (!original) return { opened: draft as Draft };
  const moves = lineAfter(sheetOf(original).root).map(({ uci }) => uci);
  const game = JSON.stringify([original.headers, moves.join(" ")]);
  const fresh = { ...unedited(key, url, original, ply), game };
  if (!draft) return { opened: fresh, original };
  if (draft.game === game) return { opened: draft, original };
  // Of a collection's game only the tags can change. The first release's drafts name no `game`.
  const tree = key.startsWith("game")
    ? caughtUp(draft.tree, original)
    : draft.game
      ? { ...draft.tree, headers: original.headers }
      : endedAfter(draft.tree, moves);
  const opened = { ...draft, game, tree, moves: fresh.moves };
  keep(opened);
  return { opened, original };
}

export async function find(url: URL): Promise<Found> {
  const asked = (name: string) => url.searchParams.get(name) ?? undefined;
  const [study, game, number] = [url.pathname.split("/")[2], asked("game"), asked("collection")];
  if (study) return findStudy(study, url);
  if (game) {
    const ply = url.searchParams.has("review") ? 0 : Infinity;
    return findGame(`game ${game}`, `/games/${encodeURIComponent(game)}/tree`, url, ply);
  }
  if (number) {
    return findGame(`collection ${number}`, `/collection/games/${encodeURIComponent(number)}`, url);
  }
  const key = draftWithId(asked("kept"))?.key ?? hrefOf(url);
  const draft = draftFor(key, url);
  if (asked("draft")) {
    if (draft) return { opened: draft };
    throw Error("This draft is not kept in this browser. If you made it in an account, sign in.");
  }
  const original = await readTree(asked("fen"), { variant: asked("variant") });
  return { opened: draft ?? unedited(key, url, original), original };
}

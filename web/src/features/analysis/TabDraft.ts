// Keeps tabs that edit the same game from overwriting each other's drafts.

import { dataOwner } from "../../storage/userData";
import { newId } from "../../utils/helpers";
import { containsTree, serializeTree } from "./compareTrees";
import {
  type Draft,
  draftId,
  findDraft,
  isReleased,
  removeDraft,
  saveDraft,
  tabDraftId,
  wasRemovedElsewhere,
} from "./drafts";

export type TreeSnapshot = Pick<Draft, "tree" | "moves">;

/** This tab's draft. If another tab writes to the same one, this tab goes on in a new draft. */
export class TabDraft {
  id: string;
  /** Whether what this tab shows has been stored as a draft. */
  private isStored: boolean;
  /** The stored tree as this tab last read or wrote it. */
  private lastSeenTree: string;
  isEdited: boolean;
  private owner = dataOwner.value;

  constructor(private opened: Draft) {
    this.id = draftId(opened);
    this.isStored = findDraft(this.id) !== undefined;
    this.lastSeenTree = serializeTree(opened.tree);
    this.isEdited = Boolean(opened.isEdited);
  }

  private changedByOtherTab(): Draft | undefined {
    const stored = findDraft(this.id);
    return stored && serializeTree(stored.tree) !== this.lastSeenTree ? stored : undefined;
  }

  write(takeSnapshot: TreeSnapshot, save = saveDraft): void {
    if (this.owner !== dataOwner.value) return; // The user has signed out, and the page is closing.
    if (this.changedByOtherTab() || isReleased(this.id)) this.id = newId();
    this.isStored = true;
    this.lastSeenTree = serializeTree(takeSnapshot.tree);
    tabDraftId(this.opened.key).set(this.id);
    save({ ...this.opened, ...takeSnapshot, id: this.id, isEdited: this.isEdited });
  }

  remove(removeById = removeDraft): void {
    if (!this.changedByOtherTab()) removeById(this.id);
    this.isStored = false;
    this.isEdited = false;
  }

  /** Whether another tab has removed the draft, or has overwritten an edit that this tab shows. */
  isLost(): boolean {
    if (!this.isStored) return false;
    if (wasRemovedElsewhere(this.id)) return true;
    if (!this.isEdited) return false;
    const stored = this.changedByOtherTab();
    return stored !== undefined && !containsTree(stored.tree, JSON.parse(this.lastSeenTree));
  }
}

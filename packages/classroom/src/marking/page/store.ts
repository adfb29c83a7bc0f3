// What the marking page holds, and all that a marker can do there. It knows nothing of the DOM.
//
// The page says "Saved" only while what it shows is on the disk. To keep that true, actions run one
// at a time, and whatever was typed stays here until the server has said that it is written.
import { batch, computed, signal } from "@preact/signals";
import type { Comment, MarkedItem } from "../../marks/marked";
import type {
  CommentPlace,
  MarkChange,
  MarkingApi,
  Overview,
  SavedMarks,
  SimilarGroup,
  StudentWork,
} from "../protocol";
import { parsePoints, type TypedPoints } from "./points";
import { StudentList, type TabStorage } from "./student-list";

export interface ShownStudent {
  id: string;
  work: StudentWork;
  saved: SavedMarks;
}

/** The comment that is being written. */
export interface Draft {
  place: CommentPlace;
  text: string;
  /** The saved comment that it will replace, if it is not a new one. */
  editing?: Comment;
}

export interface OfferedGroup extends SimilarGroup {
  /** Set once the comment has been added for these of its members. */
  added?: CommentPlace[];
}

/** The offer to give one of the shown student's comments to others. */
export interface Offer {
  place: CommentPlace;
  text: string;
  groups: OfferedGroup[];
}

/** A comment that Undo can bring back, and where it stood among the student's comments. */
export interface RemovedComment {
  comment: Comment;
  index: number;
}

export type SaveStatus = "Saved" | "Saving…" | "Not saved" | "Comment not saved yet";

type Task = () => Promise<void>;

const SHOWN_STUDENT = "shown student";

export const isAt = (a: Omit<CommentPlace, "id">, b: Omit<CommentPlace, "id">): boolean =>
  a.file === b.file && a.line === b.line;

export class MarkingStore {
  readonly shown = signal<ShownStudent | undefined>(undefined);
  readonly draft = signal<Draft | undefined>(undefined);
  readonly removed = signal<RemovedComment[]>([]);
  readonly list: StudentList;

  private readonly typed = signal<TypedPoints[]>([]);
  private readonly latestOffer = signal<Offer | undefined>(undefined);
  private readonly tasksWaiting = signal(0);
  /** Why the marker's latest action failed. Their next action clears it. */
  private readonly actionError = signal("");
  private readonly failedTask = signal<Task | undefined>(undefined);
  /** Why typed points are not saved, or `shown` is out of date. It stays until that is put right. */
  private readonly syncError = signal("");
  /** Set if the disk may have changed since `shown` was read, as when an answer never came. */
  private isOutOfDate = false;
  private queue = Promise.resolve();

  constructor(
    private readonly server: MarkingApi,
    readonly overview: Overview,
    private readonly storage: TabStorage,
  ) {
    this.list = new StudentList(overview.students, this.shown, storage);
  }

  readonly error = computed(() => this.syncError.value || this.actionError.value);

  readonly unsavedPoints = computed(() => this.typed.value.filter(({ isSaved }) => !isSaved));

  readonly canTryAgain = computed(() => Boolean(this.syncError.value || this.failedTask.value));

  /** Whether closing the page would lose anything. */
  readonly hasUnsavedWork = computed(() => {
    const isWaiting = this.tasksWaiting.value > 0 || this.unsavedPoints.value.length > 0;
    return isWaiting || isChanged(this.draft.value);
  });

  readonly status = computed((): SaveStatus => {
    if (this.tasksWaiting.value > 0) return "Saving…";
    const items = this.shown.value?.saved.marked.items ?? [];
    const hasBadPoints = items.some((item) => !this.boxOf(item).isValid);
    if (this.error.value || hasBadPoints) return "Not saved";
    return isChanged(this.draft.value) ? "Comment not saved yet" : "Saved";
  });

  /** An offer is there only while its comment is on the screen, in the same words. */
  readonly offer = computed(() => {
    const offer = this.latestOffer.value;
    const shown = this.shown.value;
    if (!offer || offer.place.id !== shown?.id) return undefined;
    const isOffered = (comment: Comment): boolean =>
      comment.text === offer.text && isAt(comment, offer.place);
    return shown.saved.marked.comments.some(isOffered) ? offer : undefined;
  });

  /** What is in an item's box: the typed text, unless the disk has since got other points. */
  boxOf({ name, points }: MarkedItem): { text: string; isValid: boolean } {
    const id = this.shown.value?.id;
    const typed = this.typed.value.find((each) => each.id === id && each.item === name);
    if (!typed || (typed.isSaved && typed.points !== points))
      return { text: `${points ?? ""}`, isValid: true };
    return { text: typed.text, isValid: typed.text === "" || typed.points !== undefined };
  }

  /** Shows the student who was there before a reload, or else the first who needs marking. */
  start(): Promise<void> {
    return this.inTurn(async () => {
      const { students } = this.overview;
      const earlier = students.find(({ id }) => id === this.storage.getItem(SHOWN_STUDENT));
      const id = earlier?.id ?? this.list.first(await this.server.savedMarks(students[0].id));
      if (id !== undefined) await this.show(id);
    });
  }

  open(id: string): Promise<void> {
    return this.inTurn(() => this.show(id));
  }

  move(to: "next" | "previous" | "next unmarked"): Promise<void> {
    return this.inTurn(async () => {
      // The draft may be the comment that finishes this student.
      await this.saveDraft();
      const id = this.list.neighbour(to);
      if (id !== undefined) await this.show(id);
    });
  }

  /** Text that is not valid leaves the item unmarked, and not at the digits that led up to it. */
  typePoints(id: string, { name, most }: MarkedItem, text: string): Promise<void> {
    const others = this.typed.value.filter((each) => each.id !== id || each.item !== name);
    const typed = { id, item: name, text, points: parsePoints(text, most), isSaved: false };
    this.typed.value = [...others, typed];
    return this.inTurn();
  }

  /** Opens the box for a new comment, or for `editing` one. Any other draft is saved first. */
  startDraft(place: CommentPlace, editing?: Comment): Promise<void> {
    return this.inTurn(async () => {
      await this.saveDraft();
      if (place.id !== this.shown.value?.id) return;
      this.draft.value = { place, editing, text: editing?.text ?? "" };
    });
  }

  typeDraft(text: string): void {
    if (this.draft.value) this.draft.value = { ...this.draft.value, text };
  }

  cancelDraft(): void {
    this.draft.value = undefined;
    this.actionError.value = "";
    this.failedTask.value = undefined;
  }

  /** With `isOnlyHere`, an edit leaves the other students who have the comment as they are. */
  async finishDraft(isOnlyHere = false): Promise<void> {
    const draft = this.draft.value;
    await this.inTurn(() => this.saveDraft(isOnlyHere));
    const text = draft?.text.trim();
    const isNewOnLine = draft?.place.line && !draft.editing;
    if (text && isNewOnLine && !this.error.value) await this.findSimilar(draft.place, text);
  }

  remove(id: string, comment: Comment): Promise<void> {
    return this.inTurn(() => this.removeComment(id, comment));
  }

  restore(id: string, { key }: Comment): Promise<void> {
    return this.inTurn(async () => {
      await this.send(id, { kind: "restore", key });
      this.removed.value = this.removed.value.filter(({ comment }) => comment.key !== key);
    });
  }

  confirm(id: string): Promise<void> {
    return this.inTurn(() => this.send(id, { kind: "confirm" }));
  }

  /** It does not wait its turn, since a large class may still be being compared. */
  async findSimilar(place: CommentPlace, text: string): Promise<void> {
    try {
      this.latestOffer.value = { place, text, groups: await this.server.similar(place, text) };
    } catch (error) {
      this.actionError.value = (error as Error).message;
    }
  }

  /** Gives the offered comment to these members of a group, or with "uncopy" takes it back. */
  answerOffer(
    kind: "copy" | "uncopy",
    reason: SimilarGroup["reason"],
    places: CommentPlace[],
  ): Promise<void> {
    const source = this.offer.value?.place;
    return this.inTurn(async () => {
      // The comment may be open for editing, and the others must get what is on the screen.
      await this.saveDraft();
      const offer = this.offer.value;
      if (!offer || offer.place !== source) return;
      await this.send(offer.place.id, { kind, text: offer.text, places });
      const added = kind === "copy" ? places : undefined;
      const groups = offer.groups.map((each) =>
        each.reason === reason ? { ...each, added } : each,
      );
      this.latestOffer.value = { ...offer, groups };
    });
  }

  tryAgain(): Promise<void> {
    return this.inTurn(this.failedTask.value);
  }

  /** Runs a task after all the earlier ones, and after another try at any points that are unsaved. */
  private inTurn(task?: Task): Promise<void> {
    this.actionError.value = "";
    this.failedTask.value = undefined;
    this.tasksWaiting.value++;
    this.queue = this.queue.then(async () => {
      await this.catchUp();
      try {
        await task?.();
      } catch (error) {
        this.actionError.value = (error as Error).message;
        this.failedTask.value = task;
      }
      // The task's own answer may have been lost, or its success may mean that the fault is over.
      if (this.isOutOfDate || this.syncError.value) await this.catchUp();
      this.tasksWaiting.value--;
    });
    return this.queue;
  }

  /** Brings the disk and the page into step, or leaves `syncError` to say why they are not. */
  private async catchUp(): Promise<void> {
    try {
      for (const typed of this.unsavedPoints.value) await this.savePoints(typed);
      const id = this.shown.value?.id;
      if (this.isOutOfDate && id !== undefined) this.receive(id, await this.server.savedMarks(id));
      this.syncError.value = "";
    } catch (error) {
      const { message } = error as Error;
      const isAboutPoints = this.unsavedPoints.value.length > 0;
      // A failed action has said it already, and more exactly.
      this.syncError.value = isAboutPoints ? notSaved(message) : this.actionError.value || message;
    }
  }

  private async savePoints(typed: TypedPoints): Promise<void> {
    const { id, item, points } = typed;
    const refusal = await this.request(id, { kind: "points", item, points: `${points ?? ""}` });
    if (refusal) this.actionError.value = notSaved(refusal);
    // If more has been typed meanwhile, the newer entry has replaced this one, and is still unsaved.
    const others = this.typed.value.filter((each) => each !== typed);
    const isLatest = others.length < this.typed.value.length;
    this.typed.value = isLatest && !refusal ? [...others, { ...typed, isSaved: true }] : others;
  }

  /** If it cannot be saved, this throws and the draft stays open. */
  private async saveDraft(isOnlyHere = false): Promise<void> {
    const draft = this.draft.value;
    this.draft.value = undefined;
    if (!draft || !isChanged(draft)) return;
    try {
      await this.sendDraft(draft, isOnlyHere);
    } catch (error) {
      this.draft.value = draft;
      throw error;
    }
  }

  private async sendDraft(
    { place, editing, text: typed }: Draft,
    isOnlyHere: boolean,
  ): Promise<void> {
    const text = typed.trim();
    if (!editing) return this.send(place.id, { kind: "comment", text, place });
    if (!text) return this.removeComment(place.id, editing);

    const onlyKey = isOnlyHere ? editing.key : undefined;
    await this.send(place.id, { kind: "reword", from: editing.text, to: text, place, onlyKey });
    const offer = this.latestOffer.value;
    if (offer?.text === editing.text && isAt(offer.place, place)) {
      const groups = offer.groups.filter(({ added }) => !added);
      if (groups.length > 0) this.latestOffer.value = { ...offer, text, groups };
    }
  }

  private async removeComment(id: string, comment: Comment): Promise<void> {
    const { key, marker } = comment;
    if (marker !== this.overview.marker)
      throw new Error(
        notSaved(`Only ${marker} can remove this comment. Reword it, or press Cancel.`),
      );
    const before = this.shown.value?.saved.marked.comments ?? [];
    const index = before.findIndex((each) => each.key === key);
    await this.send(id, { kind: "remove", key });
    const isListed = this.removed.value.some((each) => each.comment.key === key);
    if (id === this.shown.value?.id && !isListed)
      this.removed.value = [{ comment, index }, ...this.removed.value];
  }

  private async show(id: string): Promise<void> {
    await this.saveDraft();
    const [work, saved] = await Promise.all([this.server.work(id), this.server.savedMarks(id)]);

    this.isOutOfDate = false;
    this.storage.setItem(SHOWN_STUDENT, id);
    batch(() => {
      this.shown.value = { id, work, saved };
      this.typed.value = this.unsavedPoints.value;
      this.removed.value = [];
      this.latestOffer.value = undefined;
    });
    if (saved.awaitsOpening) await this.send(id, { kind: "opened" });
  }

  /** Throws unless the change is on the disk. */
  private async send(id: string, change: MarkChange): Promise<void> {
    const refusal = await this.request(id, change).catch((error: Error) => error.message);
    if (refusal !== undefined) throw new Error(notSaved(refusal));
  }

  /** Gives the server's refusal, if there is one. */
  private async request(id: string, change: MarkChange): Promise<string | undefined> {
    this.isOutOfDate = true;
    const { saved, refusal } = await this.server.change(id, change);
    this.receive(id, saved);
    return refusal;
  }

  private receive(id: string, saved: SavedMarks): void {
    const shown = this.shown.value;
    if (shown?.id !== id) return;
    this.shown.value = { ...shown, saved };
    this.isOutOfDate = false;
  }
}

const notSaved = (reason: string): string => `Not saved. ${reason}`;

function isChanged(draft?: Draft): boolean {
  return draft !== undefined && draft.text.trim() !== (draft.editing?.text ?? "");
}

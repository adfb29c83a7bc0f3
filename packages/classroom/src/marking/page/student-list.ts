// The students that the marking page lists, what it calls them, and who comes next.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { ListedStudent, SavedMarks } from "../protocol";

/** The tab's sessionStorage, which outlasts a reload. */
export type TabStorage = Pick<Storage, "getItem" | "setItem">;

const HIDES_NAMES = "hides names";

export class StudentList {
  readonly hidesNames: Signal<boolean>;
  private readonly byId: Map<string, ListedStudent>;

  constructor(
    private readonly students: ListedStudent[],
    private readonly shown: ReadonlySignal<{ id: string; saved: SavedMarks } | undefined>,
    private readonly storage: TabStorage,
  ) {
    this.byId = new Map(students.map((student) => [student.id, student]));
    this.hidesNames = signal(storage.getItem(HIDES_NAMES) === "true");
  }

  /** With names hidden, their order must not give them away. */
  private readonly ordered = computed(() => {
    if (!this.hidesNames.value) return this.students;
    return this.students.toSorted((a, b) => a.alias.localeCompare(b.alias));
  });

  readonly share = computed(() => this.ordered.value.filter(({ isInShare }) => isInShare));

  /** Those in other shares who have this marker's marks. The one on the screen stays listed. */
  readonly elsewhere = computed(() => {
    const shown = this.shown.value;
    const ids = new Set(shown?.saved.elsewhere.map(({ id }) => id));
    return this.ordered.value.filter(
      ({ id, isInShare }) => !isInShare && (ids.has(id) || id === shown?.id),
    );
  });

  /** The ids of those who wait for this marker. */
  readonly unmarked = computed(() => {
    const saved = this.shown.value?.saved;
    return new Set(saved && this.unmarkedIn(saved));
  });

  toggleNames(): void {
    this.hidesNames.value = !this.hidesNames.value;
    this.storage.setItem(HIDES_NAMES, `${this.hidesNames.value}`);
  }

  labelOf(id: string): string {
    const { name = "", alias = "" } = this.byId.get(id) ?? {};
    if (this.hidesNames.value) return alias;
    return name && name !== id ? `${name} (${id})` : id;
  }

  /** The id of the student to start with. */
  first(saved: SavedMarks): string | undefined {
    return this.unmarkedIn(saved).at(0) ?? this.share.value.at(0)?.id ?? saved.elsewhere.at(0)?.id;
  }

  /** The id of the student to move to, going round the end of the list. */
  neighbour(to: "next" | "previous" | "next unmarked"): string | undefined {
    const all = [...this.share.value, ...this.elsewhere.value];
    if (to === "previous") all.reverse();
    const after = all.findIndex(({ id }) => id === this.shown.value?.id) + 1;
    const ahead = [...all.slice(after), ...all.slice(0, after)];
    const isWanted = ({ id, isInShare }: ListedStudent): boolean =>
      to === "next unmarked" ? this.unmarked.value.has(id) : isInShare;
    return ahead.find(isWanted)?.id;
  }

  private unmarkedIn({ done, elsewhere }: SavedMarks): string[] {
    const isDone = new Set(done);
    const own = this.share.value.filter(({ id }) => !isDone.has(id));
    const stale = elsewhere.filter(({ isStale }) => isStale);
    return [...own, ...stale].map(({ id }) => id);
  }
}

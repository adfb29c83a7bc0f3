// The student's work, and its copy in localStorage. docs/architecture.md describes the stored format.
import type { Status } from "@gridbook/grader/report";
import { computed, signal } from "@preact/signals";
import type { CellData, NotebookData } from "./cells";

export const data = JSON.parse(
  document.getElementById("notebook")!.dataset.notebook!,
) as NotebookData;

const PREFIX = `gridbook/v1/${data.slug}/`;

/** One stored text. A key for each means that two tabs overwrite only what they both edit. */
class Saved {
  private readonly current = signal<string | undefined>(undefined);
  readonly isUnsaved = signal(false);

  constructor(private readonly key: string) {
    this.pull();
    addEventListener("storage", (event) => event.key === key && this.pull());
    // A page that comes back from the browser's history has missed those events.
    addEventListener("pageshow", () => this.pull());
  }

  get value(): string | undefined {
    return this.current.value;
  }

  set value(text: string | undefined) {
    this.current.value = text;
    try {
      if (text === undefined) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, text);
      this.isUnsaved.value = false;
    } catch {
      this.isUnsaved.value = true;
    }
  }

  private pull(): void {
    try {
      if (!this.isUnsaved.peek())
        this.current.value = localStorage.getItem(this.key) ?? this.current.peek();
    } catch {
      // Storage is switched off. The first edit will say so.
    }
  }
}

export interface Progress {
  status: Status;
  score: number;
  waiting: number;
}

export class Cell {
  readonly code: Saved;
  /** What the last Reset or Open replaced. */
  readonly earlier: Saved;
  private readonly graded: Saved;

  constructor(
    readonly about: CellData,
    readonly index: number,
  ) {
    this.code = new Saved(`${PREFIX}code/${about.name}`);
    this.earlier = new Saved(`${PREFIX}earlier/${about.name}`);
    this.graded = new Saved(`${PREFIX}progress/${about.name}`);
  }

  get text(): string {
    return this.code.value ?? this.about.starter;
  }

  /** The last grade, kept so that a later visit shows it without loading the grader. */
  get progress(): Progress | undefined {
    const [status, score, waiting] = this.graded.value?.split(" ") ?? [];
    return status
      ? { status: status as Status, score: +score || 0, waiting: +waiting || 0 }
      : undefined;
  }

  set progress({ status, score, waiting }: Progress) {
    this.graded.value = `${status} ${score} ${waiting}`;
  }

  /** Replaces the text, and keeps any work that it held. */
  replace(text: string): void {
    if (text === this.text) return;
    if (this.text !== this.about.starter) this.earlier.value = this.text;
    this.code.value = text;
  }
}

export const cells = data.cells.map((about, index) => new Cell(about, index));
export const functionCells = cells.slice(1);
export const texts = computed(() => cells.map((cell) => cell.text));
export const isUnsaved = computed(() =>
  cells.some(({ code, earlier }) => code.isUnsaved.value || earlier.isUnsaved.value),
);

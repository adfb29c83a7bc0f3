// The student's work: the cells, the file that they make, and the last grade of each.
import type { Status } from "@gridbook/feedback/report";
import { computed, type ReadonlySignal } from "@preact/signals";
import {
  filesOf,
  hasChecks,
  isTop,
  join,
  type CellData,
  type Joined,
  type NotebookData,
} from "./cells";
import { checksumOf } from "./work/checksum";
import type { LessonStorage } from "./work/storage";

/** A text that is saved as it is typed. */
export class SavedText {
  readonly text: ReadonlySignal<string>;

  constructor(
    private readonly storage: LessonStorage,
    readonly key: string,
    readonly starter: string,
  ) {
    this.text = computed(() => storage.entries.value[key] ?? starter);
  }

  write(text: string): void {
    if (text !== this.text.peek()) this.storage.sync({ [this.key]: text });
  }
}

export interface Grade {
  status: Status;
  score: number;
  waiting: number;
}

export interface Progress extends Grade {
  /** Whether this cell has changed since it was graded. */
  isEdited: boolean;
  /** Whether anything in the file or in the checks has. */
  isOutOfDate: boolean;
}

export interface Cell {
  about: CellData;
  /** Its place among all the cells. */
  index: number;
  code: SavedText;
  scratch: SavedText;
  /** The last grade, which is stored so that a later visit shows it without loading the grader. */
  progress: ReadonlySignal<Progress | undefined>;
}

export class WorkStore {
  readonly data: NotebookData;
  readonly cells: Cell[];
  readonly gradedCells: Cell[];
  /** The cell for the top of each file, and any file of code that no test is about. */
  readonly ungradedCells: Cell[];
  readonly hasSeveralFiles: boolean;

  constructor(readonly storage: LessonStorage) {
    this.data = storage.data;
    this.cells = this.data.cells.map((about, index) => this.createCell(about, index));
    this.gradedCells = this.cells.filter(({ about }) => hasChecks(about));
    this.ungradedCells = this.cells.filter(({ about }) => !hasChecks(about) && !about.isText);
    this.hasSeveralFiles = filesOf(this.data.cells).length > 1;
  }

  // These three are signals of their own, so that `file` stays the same object until one changes.
  private readonly texts = computed(() => this.cells.map(({ code }) => code.text.value));
  private readonly layout = computed(() => this.storage.entries.value.layout ?? "[]");
  private readonly added = computed(() => this.storage.entries.value.added ?? "{}");

  /** What is graded and downloaded. */
  readonly file = computed(() => {
    const layout = JSON.parse(this.layout.value);
    const added = JSON.parse(this.added.value);
    return join(this.data.cells, this.texts.value, layout, added);
  });

  private readonly stamp = computed(() => this.stampOf(this.file.value.source));

  readonly totals = computed(() => {
    const graded = this.gradedCells.flatMap(({ progress }) => progress.value ?? []);
    return {
      score: graded.reduce((sum, { score }) => sum + score, 0),
      waiting: graded.reduce((sum, { waiting }) => sum + waiting, 0),
      isOutOfDate: graded.some(({ isOutOfDate }) => isOutOfDate),
      isComplete: graded.length > 0 && graded.length === this.gradedCells.length,
    };
  });

  /** Whether the only copy of some code is in this browser. */
  readonly needsDownload = computed(() => {
    const hasWork = this.cells.some(({ code }) => code.text.value !== code.starter);
    return hasWork && this.storage.entries.value.downloaded !== checksumOf(this.file.value.source);
  });

  noteDownload(): void {
    this.storage.sync({ downloaded: checksumOf(this.file.peek().source) });
  }

  /** `graded` is the file as it was when the Run began. */
  noteGrade({ about, index }: Cell, graded: Joined, { status, score, waiting }: Grade): void {
    const cellStamp = checksumOf(graded.texts[index]);
    const fields = [status, score, waiting, cellStamp, this.stampOf(graded.source)];
    this.storage.sync({ [`progress/${about.name}`]: fields.join(" ") });
  }

  /** Whether what was run is still there: the file, and the cell's scratch code if that ran too. */
  isCurrent(cell: Cell, ran?: { source: string; scratch?: string }): boolean {
    if (ran?.source !== this.file.value.source) return false;
    return ran.scratch === undefined || ran.scratch === cell.scratch.text.value;
  }

  /** Whether this text has passed its checks. Helpers have none of their own, so they need all to pass. */
  isProven(text: SavedText): boolean {
    const cell = this.cells.find(({ code }) => code === text);
    if (cell && isTop(cell.about))
      return this.gradedCells.every(
        ({ progress }) => progress.value?.status === "passed" && !progress.value.isOutOfDate,
      );
    const progress = cell?.progress.value;
    return progress?.status === "passed" && !progress.isEdited;
  }

  /** Stands for all that a grade depends on. */
  private stampOf(source: string): string {
    return checksumOf(this.data.checksUrl + source);
  }

  private createCell(about: CellData, index: number): Cell {
    const code = new SavedText(this.storage, `code/${about.name}`, about.starter);
    const scratch = new SavedText(this.storage, `try/${about.name}`, about.example ?? "");
    const stored = computed(() => this.storage.entries.value[`progress/${about.name}`]);
    const progress = computed(() => this.parseProgress(stored.value, code));
    return { about, index, code, scratch, progress };
  }

  /** Format 1 stored fewer fields. */
  private parseProgress(stored: string | undefined, code: SavedText): Progress | undefined {
    const [status, score, waiting, cellStamp, fileStamp] = stored?.split(" ") ?? [];
    if (!status) return undefined;
    return {
      status: status as Status,
      score: Number(score) || 0,
      waiting: Number(waiting) || 0,
      isEdited: Boolean(cellStamp) && cellStamp !== checksumOf(code.text.value),
      isOutOfDate: fileStamp !== this.stamp.value,
    };
  }
}

// The student's work: the cells, the file that they make, and the last grade of each.
import type { Status } from "@gridbook/grader/report";
import { computed, type ReadonlySignal } from "@preact/signals";
import { isTop, join, type CellData } from "./cells";
import { data, checksumOf, shelf, sync } from "./work/storage";

export { data };

/** A text that is saved as it is typed. */
export class Sheet {
  readonly text: ReadonlySignal<string>;

  constructor(
    readonly key: string,
    readonly starter: string,
  ) {
    this.text = computed(() => shelf.value[key] ?? starter);
  }

  write(text: string): void {
    if (text !== this.text.peek()) sync({ [this.key]: text });
  }
}

export interface Progress {
  status: Status;
  score: number;
  waiting: number;
  /** Whether this cell has changed since, and whether anything in the file or the checks has. */
  isEdited: boolean;
  isOutOfDate: boolean;
}

export class Cell {
  readonly code: Sheet;
  readonly scratch: Sheet;
  /** The last grade, kept so that a later visit shows it without loading the grader. */
  readonly progress: ReadonlySignal<Progress | undefined>;

  constructor(
    readonly about: CellData,
    readonly index: number,
  ) {
    this.code = new Sheet(`code/${about.name}`, about.starter);
    this.scratch = new Sheet(`try/${about.name}`, about.example ?? "");
    const graded = computed(() => shelf.value[`progress/${about.name}`]);
    this.progress = computed(() => {
      const [status, score, waiting, own, whole] = graded.value?.split(" ") ?? [];
      if (!status) return undefined;
      return {
        status: status as Status,
        score: +score || 0,
        waiting: +waiting || 0,
        isEdited: Boolean(own) && own !== checksumOf(this.code.text.value),
        isOutOfDate: whole !== stamp.value,
      };
    });
  }
}

export const cells = data.cells.map((about, index) => new Cell(about, index));
export const functionCells = cells.filter(({ about }) => !isTop(about));
export const topCells = cells.filter(({ about }) => isTop(about));
export const hasSeveralFiles = topCells.length > 1;
export const texts = computed(() => cells.map(({ code }) => code.text.value));

const layout = computed(() => shelf.value.layout ?? "[]");
const added = computed(() => shelf.value.added ?? "{}");
export const file = computed(() =>
  join(data.cells, texts.value, JSON.parse(layout.value), JSON.parse(added.value)),
);

/** Stands for all that a grade depends on. */
export const stampOf = (source: string): string => checksumOf(data.checksUrl + source);
const stamp = computed(() => stampOf(file.value.source));

/** Whether what was run is still there: the file, and the cell's scratch code if that ran too. */
export const isCurrent = (cell: Cell, ran?: { source: string; scratch?: string }): boolean =>
  ran?.source === file.value.source && [undefined, cell.scratch.text.value].includes(ran.scratch);

/** Whether this text has passed its checks. The helpers have none of their own, so they need all to pass. */
export function isProven(sheet: Sheet): boolean {
  if (topCells.some(({ code }) => code === sheet))
    return functionCells.every(
      ({ progress: { value } }) => value?.status === "passed" && !value.isOutOfDate,
    );
  const progress = cells.find(({ code }) => code === sheet)?.progress.value;
  return progress?.status === "passed" && !progress.isEdited;
}

export const totals = computed(() => {
  const all = functionCells.flatMap(({ progress }) => progress.value ?? []);
  const sum = (key: "score" | "waiting"): number =>
    all.reduce((total, progress) => total + progress[key], 0);
  return {
    score: sum("score"),
    waiting: sum("waiting"),
    isOutOfDate: all.some(({ isOutOfDate }) => isOutOfDate),
    isComplete: all.length === functionCells.length,
  };
});

/** Whether the only copy of some code is in this browser. */
export const needsDownload = computed(
  () =>
    cells.some(({ code }) => code.text.value !== code.starter) &&
    shelf.value.downloaded !== checksumOf(file.value.source),
);

export const noteDownload = (): void => sync({ downloaded: checksumOf(file.peek().source) });

// The contents of a test file's `__snapshots__/*.snap`, which hold what the reference gave.
import type { Tree } from "./tree";

/** The entry in a test file's imports that leads to its .snap file. */
export const SNAPSHOT_IMPORT = "#snapshots";

/** Snapshots by Jest's key: a name, a space and a count. */
export type SnapshotTable = Record<string, string>;

/** The snapshots that are being recorded, by the path of their test file. */
export type Recording = Record<string, SnapshotTable>;

/** What snapshots need of the test run that they are in. */
interface SnapshotHost {
  tree: Tree;
  options: { recording?: Recording };
  refuse(message: string): never;
}

export class Snapshots {
  private testName?: string;
  private readonly counts = new Map<string, number>();

  /** `tableOf` gives a test file's snapshots. */
  constructor(
    private readonly testRun: SnapshotHost,
    private readonly tableOf: (file: string) => SnapshotTable,
  ) {}

  beginTest(name: string): void {
    this.testName = name;
    this.counts.clear();
  }

  /** The key of the running test's next snapshot. */
  nextKey(hint?: string): string {
    if (this.testName === undefined)
      this.testRun.refuse("A snapshot is taken outside every test. Move it into one.");
    // Jest counts on from one namesake to the next, which fails once a test is run by itself.
    const { tests, currentFile } = this.testRun.tree;
    const namesakes = tests.filter(
      ({ fullName, file }) => fullName === this.testName && file === currentFile,
    );
    if (namesakes.length > 1)
      this.testRun.refuse(
        `Several tests are named "${this.testName}", so their snapshots cannot be told apart. Rename one.`,
      );
    const name = hint ? `${this.testName}: ${hint}` : this.testName;
    const count = (this.counts.get(name) ?? 0) + 1;
    this.counts.set(name, count);
    return `${name} ${count}`;
  }

  /** The stored text under a key. While recording, a missing one is made by `take`. */
  read(key: string, take: () => string): string {
    const table = this.tableOf(this.testRun.tree.currentFile ?? "");
    if (!Object.hasOwn(table, key)) {
      if (!this.testRun.options.recording)
        this.testRun.refuse(
          `There is no snapshot "${key}". Record it from the reference: node gridbook verify --update-snapshots`,
        );
      table[key] = withLineBreaks(take());
    }
    return withoutLineBreaks(table[key]);
  }
}

/** Jest stores a text of several lines between two line breaks. */
const withLineBreaks = (text: string): string => (text.includes("\n") ? `\n${text}\n` : text);

export function withoutLineBreaks(text: string): string {
  const hasBoth = text.length > 2 && text.startsWith("\n") && text.endsWith("\n");
  return hasBoth ? text.slice(1, -1) : text;
}

// Puts a submission together from a student's attempts: the latest version of each file.
import { givenIn, type Assignment } from "@gridbook/grader/front-end";
import { type Submission, withImports } from "@gridbook/source";
import type { OtherFiles } from "./attachments";
import { type Choice, chooseFiles, describeNoWork } from "./choose";
import type { DownloadEntry } from "./entries";
import { type CodeFile, type Contents, listOf, unpack } from "./hand-in";
import { findHelper, rootOf } from "./helpers";

export interface WorkFile extends CodeFile {
  /** One that was not handed in is empty. `source` is the first that was, and `file` may list several. */
  files: Submission;
  /** The path that each had. */
  paths: Record<string, string>;
  /** What is missing, or could not be looked into. */
  passedOver?: string;
  /** The index of the latest attempt that gave a file. */
  attemptIndex: number;
  /** The files that came from attempts before that one. */
  fromEarlier: string[];
  /** All else that the latest of those attempts had. */
  others?: OtherFiles;
}

/** Bounds the time that imports of missing files can take. It allows for 100 that are there. */
const MAX_SOUGHT = 500;

type Found = CodeFile & { attemptIndex: number };

/** `attempts` has the latest first. Gives the reason if there is no work, and throws if it is unusable. */
export async function assembleWork(
  assignment: Assignment,
  attempts: DownloadEntry[][],
): Promise<WorkFile | string> {
  const search = new Search(assignment, attempts);
  await search.findAssignedFiles();
  if (search.found.size === 0) return workUnderOtherNames(assignment, await search.contentsOf(0));
  const files = await search.withHelpers();
  const used = [...search.found].filter(([name]) => name in files);
  const absent = assignment.files.filter((name) => !search.found.has(name));
  for (const name of absent) files[name] = "";

  const attemptIndex = Math.min(...used.map(([, each]) => each.attemptIndex));
  const latest = used.filter(([, each]) => each.attemptIndex === attemptIndex);
  const earlier = used.filter(([, each]) => each.attemptIndex > attemptIndex);
  const paths = Object.fromEntries(used.map(([name, { file }]) => [name, file]));
  const { entries } = await search.contentsOf(attemptIndex);
  const isOneFile = assignment.files.length === 1;
  return {
    file: isOneFile ? paths[assignment.files[0]] : listOf(Object.values(paths)),
    source: Object.values(files)[0],
    origin: latest[0][1].origin,
    files,
    paths,
    passedOver: absent.length > 0 ? `There is no ${absent.join(", and no ")}.` : search.passedOver,
    attemptIndex,
    fromEarlier: earlier.map(([name]) => name),
    others: {
      root: rootOf(new Map(latest)),
      entries: entries.filter(({ path }) => !latest.some(([, { file }]) => file === path)),
    },
  };
}

/** Where no test needs a file, markers can read whatever was handed in. Otherwise gives the reason. */
function workUnderOtherNames(assignment: Assignment, contents: Contents): WorkFile | string {
  const entries = contents.entries.filter(({ kind }) => kind === "file");
  const isTested = assignment.functions.length > 0 || assignment.heldBack !== undefined;
  if (isTested || entries.length === 0) return describeNoWork(assignment, contents);
  return {
    file: listOf(entries.map(({ path }) => path)),
    source: "",
    origin: entries[0].origin,
    files: Object.fromEntries(assignment.files.map((name) => [name, ""])),
    paths: {},
    passedOver: `There is no ${assignment.files.join(", and no ")}.`,
    attemptIndex: 0,
    fromEarlier: [],
    others: { root: "", entries },
  };
}

/** Opens an attempt only when a file is still missing. */
class Search {
  /** By the name that the assignment, or an import, gives it. */
  readonly found = new Map<string, Found>();
  passedOver?: string;
  private readonly contents: Contents[] = [];
  private readonly choices: Choice[] = [];

  constructor(
    private readonly assignment: Assignment,
    private readonly attempts: DownloadEntry[][],
  ) {}

  async contentsOf(index: number): Promise<Contents> {
    this.contents[index] ??= await unpack(this.attempts[index]);
    return this.contents[index];
  }

  async findAssignedFiles(): Promise<void> {
    for (const attemptIndex of this.attempts.keys()) {
      const wanted = this.assignment.files.filter((name) => !this.found.has(name));
      if (wanted.length === 0) return;
      const choice = await chooseFiles(
        this.assignment,
        await this.contentsOf(attemptIndex),
        wanted,
      );
      this.choices.push(choice);
      this.passedOver ??= choice.passedOver;
      for (const [name, file] of choice.files) this.found.set(name, { ...file, attemptIndex });
    }
  }

  /** Imports are followed without waiting, so each round fetches the first file that was lacking. */
  async withHelpers(): Promise<Submission> {
    const assigned: Submission = {};
    for (const name of this.assignment.files) {
      const file = this.found.get(name);
      if (file) assigned[name] = file.source;
    }
    const sought = new Set(this.assignment.files);
    for (;;) {
      let lacking: string | undefined;
      const files = withImports(assigned, givenIn(this.assignment), (name) => {
        if (!sought.has(name) && sought.size < MAX_SOUGHT) lacking ??= name;
        return this.found.get(name)?.source;
      });
      if (lacking === undefined) return files;
      sought.add(lacking);
      await this.findImported(lacking);
    }
  }

  private async findImported(name: string): Promise<void> {
    for (const attemptIndex of this.attempts.keys()) {
      const { entries } = await this.contentsOf(attemptIndex);
      const file = await findHelper(name, entries, this.choices[attemptIndex]?.files ?? new Map());
      if (!file) continue;
      this.found.set(name, { ...file, attemptIndex });
      return;
    }
  }
}

// A class run's folder. docs/instructors.md describes what is stored in it.
import { backUp, shownPath } from "@gridbook/course";
import type { Report } from "@gridbook/grader/report";
import { UserError } from "@gridbook/sandbox";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";

const VERSION = 1;
const OURS = ["grades.csv", "gradebook.csv", "index.html", "feedback", "saved"];

interface Manifest {
  version: number;
  assignment: string;
  /** The hash of each spreadsheet as it was written, to notice an instructor's edits. */
  written: Record<string, string>;
}

export const hashOf = (...parts: (string | Buffer)[]): string =>
  parts
    .reduce((hash, part) => hash.update(`${part.length}:`).update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 32);

export class Output {
  private readonly manifest: Manifest;
  private readonly newKeys = new Set<string>();
  private readonly pages = new Set<string>();

  constructor(
    readonly folder: string,
    assignment: string,
  ) {
    const refuse = (why: string): never => {
      throw new UserError(`${shownPath(folder)} ${why} Give --out a new folder.`);
    };
    if (existsSync(folder) && !statSync(folder).isDirectory()) refuse("is a file.");
    const earlier = this.readJson<Manifest>("run.json");
    if (!earlier && [...OURS, "run.json"].some((name) => existsSync(path.join(folder, name))))
      refuse("has files that a class run would overwrite.");
    if (earlier && earlier.version !== VERSION)
      refuse("holds a run from a later Gridbook, or from another program.");
    if (earlier && earlier.assignment !== assignment)
      refuse(`holds the grades for ${earlier.assignment}.`);
    this.manifest = earlier ?? { version: VERSION, assignment, written: {} };
    this.write("run.json", JSON.stringify(this.manifest));
  }

  /** A result that is missing or damaged is simply graded again. */
  saved(key: string): Report | undefined {
    const report = this.readJson<Report>(`saved/${key}.json`);
    return report?.version === 1 && Array.isArray(report.functions) ? report : undefined;
  }

  /** Whether this run made the result, for another student with the very same file. */
  isNew(key: string): boolean {
    return this.newKeys.has(key);
  }

  save(key: string, report: Report): void {
    this.newKeys.add(key);
    this.write(`saved/${key}.json`, JSON.stringify(report));
  }

  /** A name for a student's page that is safe, and distinct, on every file system. */
  pageFor(id: string): string {
    const plain = id
      .replace(/[^\w-]+/g, "-")
      .toLowerCase()
      .slice(0, 60);
    const isSafe = plain === id && !/^(con|prn|aux|nul|com\d|lpt\d)$/.test(id);
    const stem = isSafe ? id : `${plain}.${hashOf(id).slice(0, 8)}`;
    let name = `${stem}.html`;
    for (let count = 2; this.pages.has(name); count++) name = `${stem}.${count}.html`;
    this.pages.add(name);
    return `feedback/${name}`;
  }

  /** Removes the pages of students who are no longer in the download. */
  removeOldPages(): void {
    const feedback = path.join(this.folder, "feedback");
    for (const name of readdirSync(feedback))
      if (name.endsWith(".html") && !this.pages.has(name)) rmSync(path.join(feedback, name));
  }

  /** So that what an earlier run wrote is not taken for this run's. */
  setAside(name: string): void {
    const file = path.join(this.folder, name);
    if (existsSync(file))
      console.log(`${name} is from an earlier run, and is now ${shownPath(backUp(file))}.`);
  }

  writeSpreadsheet(name: string, text: string): void {
    const file = path.join(this.folder, name);
    const ours = [this.manifest.written[name], hashOf(text)];
    if (existsSync(file) && !ours.includes(hashOf(readFileSync(file, "utf8"))))
      console.log(`${name} had been edited. That version is now ${shownPath(backUp(file))}.`);
    this.write(name, text);
    this.manifest.written[name] = hashOf(text);
    this.write("run.json", JSON.stringify(this.manifest));
  }

  /** By rename, so that a run that is killed leaves no half-written file. */
  write(name: string, text: string): void {
    const [file, draft] = [name, `.draft-${process.pid}`].map((each) =>
      path.join(this.folder, each),
    );
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(draft, text);
    renameSync(draft, file);
  }

  private readJson<T>(name: string): T | undefined {
    try {
      return JSON.parse(readFileSync(path.join(this.folder, name), "utf8")) as T;
    } catch {
      return undefined;
    }
  }
}

// A class run's folder. docs/class-runs.md describes what is stored in it.
import { userError } from "@gridbook/common";
import { backUp, readJson, shownPath, writeByRename } from "@gridbook/course";
import { published, type Report } from "@gridbook/feedback/report";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { type Manifest, MANIFEST, readManifest, VERSION } from "./manifest";
import type { Archived, Remembered } from "./remembered";

export type { Manifest };

const DRAFT = ".draft-";
const GRADES = "grades.csv";

/** Its values are in run.json and in the names of pages and saved results, so they must not change. */
export const runHashOf = (...parts: (string | Buffer)[]): string =>
  parts
    .reduce((hash, part) => hash.update(`${part.length}:`).update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 32);

/**
 * Refuses an output folder that is part of the download. Returns the path by which a walk of the
 * download would reach it, since that walk must pass it by.
 */
export function placeWithin(download: string, out: string): string | undefined {
  if (!existsSync(download) || !existsSync(out) || !statSync(out).isDirectory()) return undefined;
  const way = path.relative(realpathSync.native(download), realpathSync.native(out));
  if (way.split(path.sep)[0] === ".." || path.isAbsolute(way)) return undefined;
  const names = readdirSync(out).filter((name) => name !== "return.zip");
  if (!way || !names.includes("run.json") || names.some((name) => /\.(ts|js|zip)$/i.test(name)))
    throw userError`${shownPath(out)} is part of the submissions. Give --out a new folder.`;
  return path.join(download, way);
}

/** Undefined if the copy is missing or damaged. */
export function handedIn(folder: string, hash: string): string | undefined {
  const file = path.join(folder, "handed-in", `${hash}.txt`);
  const text = existsSync(file) ? readFileSync(file, "utf8") : undefined;
  return text !== undefined && runHashOf(text) === hash ? text : undefined;
}

export function savedReport(folder: string, key: string): Report | undefined {
  const { asData } = readJson<{ asData?: Report }>(`${folder}/saved/${key}.json`) ?? {};
  return Array.isArray(asData?.functions) ? asData : undefined;
}

interface Move {
  from: string;
  to: string;
}

export class Output {
  private readonly manifest: Manifest;
  /** How many pages have been named after each stem. */
  private readonly stems = new Map<string, number>();
  /** Where this run's files wait, so that a run that fails changes none of the last run's. */
  private readonly draft: string;
  /** The hash of each file that is waiting. */
  private readonly staged = new Map<string, string>();
  /** The hash of grades.csv as this run found it. */
  private readonly gradesAtStart?: string;
  private shelved = 0;

  constructor(
    readonly folder: string,
    assignment: string,
  ) {
    const earlier = readManifest(folder, assignment);
    this.manifest = earlier ?? { version: VERSION, assignment, written: {} };
    this.gradesAtStart = this.hashOfFile(GRADES);
    for (const name of readdirSync(folder).filter((each) => each.startsWith(DRAFT)))
      rmSync(path.join(folder, name), { recursive: true, force: true });
    this.draft = mkdtempSync(path.join(folder, DRAFT));
    if (!earlier) this.writeManifest(this.manifest);
  }

  get remembered(): Remembered | undefined {
    return this.manifest.last;
  }

  get archived(): Archived | undefined {
    return this.manifest.archived;
  }

  /** The path of grades.csv, if it may have something that run.json lacks. */
  get unreadGrades(): string | undefined {
    const { last, written, replacing } = this.manifest;
    const known = last ? [written[GRADES], replacing?.grades] : [];
    const isRead = this.gradesAtStart === undefined || known.includes(this.gradesAtStart);
    return isRead ? undefined : path.join(this.folder, GRADES);
  }

  get hadGradebook(): boolean {
    return "gradebook.csv" in this.manifest.written;
  }

  readonly handedIn = (hash: string): string | undefined => handedIn(this.folder, hash);

  /** Keeps a copy of a student's file, and returns the hash to find it by. */
  keepHandedIn(source: string): string {
    // A lone surrogate is written as another character, and the hash must be of what is read back.
    const hash = runHashOf(Buffer.from(source).toString());
    if (this.handedIn(hash) === undefined) this.write(`handed-in/${hash}.txt`, source);
    return hash;
  }

  /** A result that is missing or damaged is simply graded again. */
  saved(key: string): Report | undefined {
    return savedReport(this.folder, key);
  }

  save(key: string, report: Report): void {
    this.write(`saved/${key}.json`, JSON.stringify({ ...published(report), asData: report }));
  }

  /** A name for a student's page that is safe, and distinct, on every file system. */
  pageFor(id: string): string {
    const plain = id
      .replace(/[^\w-]+/g, "-")
      .toLowerCase()
      .slice(0, 60);
    // Windows reserves these names, whatever follows the first dot.
    const safe = plain.replace(/^(con|prn|aux|nul|com\d|lpt\d)$/, "_$1");
    const stem = safe === id ? id : `${safe}.${runHashOf(id).slice(0, 8)}`;
    const count = (this.stems.get(stem) ?? 0) + 1;
    this.stems.set(stem, count);
    return `feedback/${stem}${count > 1 ? `.${count}` : ""}.html`;
  }

  stage(name: string, contents: string | Buffer): void {
    writeFileSync(this.draftOf(name), contents);
    this.staged.set(name, runHashOf(String(contents)));
  }

  /** Keeps something out of memory until later in this run. Gives the way to read it back. */
  shelve(contents: string | Uint8Array): () => Buffer {
    const file = path.join(this.draft, `shelved ${this.shelved++}`);
    writeFileSync(file, contents);
    return () => readFileSync(file);
  }

  /** Puts every staged file in place, or none. Returns a note on each file that it set aside. */
  publish(last?: Remembered, archived?: Archived): string[] {
    if (this.hashOfFile(GRADES) !== this.gradesAtStart)
      throw userError`${shownPath(path.join(this.folder, GRADES))} was changed during this run, so no result was replaced. Run the command again.`;
    const { assignment, replacing } = this.manifest;
    const before = { ...this.unhashedPages(), ...this.manifest.written };
    const written = Object.fromEntries(this.staged);
    const next = { version: VERSION, assignment, written, last, archived };
    const names = Object.keys({ ...replacing?.written, ...before, ...written });
    // This goes first, so that a score from grades.csv is on disk before that file is moved.
    this.writeManifest({ ...next, replacing: { written: before, grades: this.gradesAtStart } });

    const moves: Move[] = [];
    try {
      mkdirSync(path.join(this.folder, "feedback"), { recursive: true });
      const notes = names.flatMap((name) => {
        const ownHashes = [replacing?.written[name], before[name], written[name]];
        return this.replace(name, ownHashes, moves) ?? [];
      });
      this.writeManifest(next);
      return notes;
    } catch (error) {
      for (const { from, to } of moves.toReversed()) renameSync(to, from);
      this.writeManifest(this.manifest);
      throw error;
    }
  }

  /** Clears a file away, and moves in its draft if it has one. Gives a note if it kept a backup. */
  private replace(
    name: string,
    ownHashes: (string | undefined)[],
    moves: Move[],
  ): string | undefined {
    const move = (from: string, to: string): void => {
      renameSync(from, to);
      moves.push({ from, to });
    };
    const file = path.join(this.folder, name);
    const draft = this.draftOf(name);
    const hash = this.hashOfFile(name);
    const isOurs = ownHashes.includes(hash);
    // A gradebook from an earlier run must not be taken for this run's, nor be lost.
    const isLastGradebook = name === "gradebook.csv" && !this.staged.has(name);
    let note: string | undefined;
    if (hash && isOurs && !isLastGradebook) move(file, `${draft}~`);
    else if (hash) {
      const backup = backUp(file);
      moves.push({ from: file, to: backup });
      const why = isOurs ? "is from an earlier run" : "had been edited";
      note = `${name} ${why}. That version is now ${shownPath(backup)}.`;
    }
    if (this.staged.has(name)) move(draft, file);
    return note;
  }

  close(): void {
    rmSync(this.draft, { recursive: true, force: true });
  }

  /** A run.json may list only the spreadsheets. Its run's pages are those that its index links to. */
  private unhashedPages(): Manifest["written"] {
    const index = path.join(this.folder, "index.html");
    if (this.manifest.written["index.html"] || !existsSync(index)) return {};
    const links = readFileSync(index, "utf8").match(/(?<=href=")feedback\/[\w.-]+(?=")/g) ?? [];
    return Object.fromEntries(
      ["index.html", ...links].map((name) => [name, this.hashOfFile(name) ?? ""]),
    );
  }

  private draftOf(name: string): string {
    return path.join(this.draft, encodeURIComponent(name));
  }

  private hashOfFile(name: string): string | undefined {
    const file = path.join(this.folder, name);
    return existsSync(file) ? runHashOf(readFileSync(file, "utf8")) : undefined;
  }

  private writeManifest(manifest: Manifest): void {
    this.write(MANIFEST, JSON.stringify(manifest));
  }

  /** By rename, so that a run that is killed leaves no half-written file. */
  private write(name: string, text: string): void {
    writeByRename(path.join(this.folder, name), text, path.join(this.draft, "next"));
  }
}

// Every marker's marks, as they are on the disk now. Other markers' files change at any time, so
// each reading looks at them again, and parses those that have changed.
import { UserError } from "@gridbook/common";
import { statSync } from "node:fs";
import { type MarksFile, readMarksFile, writeMarksFile } from "../marks/files";
import { marksFileOf, readMarksFolder } from "../marks/folder";
import type { Cells } from "../marks/mark";
import { type ClassMarks, marksIn } from "../marks/read";
import type { StudentRecord } from "../results/remembered";
import type { Run } from "./run";

export interface MarksSnapshot extends ClassMarks<StudentRecord> {
  /** The files that could be read. Any other is among the faults, and stops no marking. */
  files: MarksFile[];
  /** This marker's rows, or why they cannot be read. */
  ownRows: Cells[] | UserError;
}

interface ParsedFile {
  path: string;
  /** Changes whenever the file does. */
  stamp: string;
  contents: MarksFile | UserError;
}

export class MarksOnDisk {
  private readonly ownFile: string;
  private parsed: ParsedFile[] = [];
  private latest?: { stamp: string; snapshot: MarksSnapshot };

  constructor(
    private readonly run: Run,
    marker: string,
  ) {
    this.ownFile = marksFileOf(run.out, marker);
  }

  read(): MarksSnapshot {
    const { files, strays } = readMarksFolder(this.run.out);
    this.parsed = files.flatMap((file) => this.parseIfChanged(file) ?? []);
    const stamp = JSON.stringify([this.parsed.map((file) => file.stamp), strays]);
    if (this.latest?.stamp !== stamp) this.latest = { stamp, snapshot: this.combine(strays) };
    return this.latest.snapshot;
  }

  writeOwnRows(rows: Cells[]): void {
    writeMarksFile(this.ownFile, rows);
  }

  /** Undefined if the file has just vanished. */
  private parseIfChanged(path: string): ParsedFile | undefined {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    const stamp = `${path} ${stats.ino} ${stats.size} ${stats.mtimeMs}`;
    const known = this.parsed.find((file) => file.stamp === stamp);
    return known ?? { path, stamp, contents: readOrExplain(path) };
  }

  private combine(strays: string[]): MarksSnapshot {
    const files: MarksFile[] = [];
    const unreadable: string[] = [];
    for (const { contents } of this.parsed) {
      if (contents instanceof UserError) unreadable.push(contents.message);
      else files.push(contents);
    }
    const { byStudent, faults } = marksIn(files, this.run.students, this.run.rubric);
    const ownRows = this.ownRows();
    return { files, byStudent, ownRows, faults: [...strays, ...unreadable, ...faults] };
  }

  private ownRows(): Cells[] | UserError {
    // On some disks kim.CSV is the file that writing kim.csv replaces, so its rows must be kept.
    const ownPath = this.ownFile.toLowerCase();
    const own =
      this.parsed.find(({ path }) => path === this.ownFile) ??
      this.parsed.find(({ path }) => path.toLowerCase() === ownPath);
    if (!own) return [];
    if (own.contents instanceof UserError) return own.contents;
    return own.contents.rows.map(({ cells }) => cells);
  }
}

function readOrExplain(file: string): MarksFile | UserError {
  try {
    return readMarksFile(file);
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

// Finds the other students whom a comment on one line may fit: those who wrote that function alike,
// as alike.html sees it, and those who fail in the same way, as "What to reteach" sees it.
import { ensured, type Location, UserError } from "@gridbook/common";
import type { CheckResult } from "@gridbook/feedback/report";
import { isCodeFile } from "@gridbook/source";
import { setImmediate } from "node:timers/promises";
import { passagesOf } from "../alike/tokens";
import { runHashOf } from "../results/output";
import type { StudentRecord } from "../results/remembered";
import { type Symptom, symptomsOf } from "../reteach/symptoms";
import type { CommentPlace, SimilarGroup } from "./protocol";
import type { Run } from "./run";

/** One function, method or other top-level statement of one student's. */
interface IndexedPassage {
  id: string;
  file: string;
  /** The same for code that differs only in its names, comments and layout. */
  shape: string;
  /** The line of each of its tokens. */
  lines: Int32Array;
}

/** One way in which one student's code fails. */
interface IndexedFailure {
  id: string;
  /** The same for the same wrong behaviour. */
  key: string;
  functionName?: string;
  /** Somewhere in the code that fails. It may be only a function's first line. */
  near: Location;
  /** The line that is at fault, if there is evidence for one. */
  culprit?: Location;
}

export class SimilarWork {
  private readonly passagesByStudent = new Map<string, IndexedPassage[]>();
  private readonly passagesByShape = new Map<string, IndexedPassage[]>();
  private readonly failuresByStudent = new Map<string, IndexedFailure[]>();
  private readonly failuresByKey = new Map<string, IndexedFailure[]>();
  private readonly indexed: Promise<void>;

  constructor(private readonly run: Run) {
    this.indexed = this.indexClass();
  }

  /** Each group has at most one place for each of the other students. */
  async groupsFor(
    place: CommentPlace,
  ): Promise<{ reason: SimilarGroup["reason"]; places: CommentPlace[] }[]> {
    await this.indexed;
    const passage = this.passagesByStudent.get(place.id)?.findLast((each) => covers(each, place));
    const sameCode = passage ? this.matchingLines(passage, place) : new Map();
    const sameFailure = this.matchingFailures(passage, place, sameCode);
    sameCode.delete(place.id);
    sameFailure.delete(place.id);
    return [
      { reason: "same failure", places: [...sameFailure.values()] },
      { reason: "same code", places: [...sameCode.values()] },
    ];
  }

  /** By student. Passages of one shape have the same tokens, so a token leads to the same line. */
  private matchingLines(passage: IndexedPassage, place: CommentPlace): Map<string, CommentPlace> {
    const token = passage.lines.findIndex((line) => line === place.line);
    const twins = this.passagesByShape.get(passage.shape) ?? [];
    return new Map(twins.map(({ id, file, lines }) => [id, { id, file, line: lines[token] }]));
  }

  /** By student, for the failures at the comment's line or elsewhere in its passage. */
  private matchingFailures(
    passage: IndexedPassage | undefined,
    place: CommentPlace,
    sameCode: Map<string, CommentPlace>,
  ): Map<string, CommentPlace> {
    const places = new Map<string, CommentPlace>();
    for (const own of this.failuresByStudent.get(place.id) ?? []) {
      const isHere = isAt(own.near, place) || (passage && covers(passage, own.near));
      if (!isHere) continue;
      // A comment on some other line than the faulty one does not belong on others' faulty lines.
      const mayBeOnCulprit = !own.culprit || isAt(own.culprit, place);
      for (const { id, culprit, functionName } of this.failuresByKey.get(own.key) ?? []) {
        const onCulprit = culprit &&
          mayBeOnCulprit && { id, file: culprit.file, line: culprit.line };
        places.set(id, sameCode.get(id) ?? (onCulprit || { id, functionName }));
      }
    }
    return places;
  }

  private async indexClass(): Promise<void> {
    for (const student of this.run.withWork) {
      // One student at a time, so that the page is answered meanwhile.
      await setImmediate();
      try {
        this.indexStudent(student);
      } catch (error) {
        // Work that is missing is reported when its student is opened.
        if (!(error instanceof UserError)) throw error;
      }
    }
  }

  private indexStudent(student: StudentRecord): void {
    const { id } = student;
    const { files, report } = this.run.workOf(student);
    for (const [file, text] of Object.entries(files)) {
      if (!isCodeFile(file)) continue;
      for (const tokens of passagesOf(text)) {
        const shape = runHashOf(tokens.map((token) => token.text).join("\0"));
        const passage = { id, file, shape, lines: Int32Array.from(tokens, ({ line }) => line) };
        ensured(this.passagesByStudent, id, () => []).push(passage);
        ensured(this.passagesByShape, shape, () => []).push(passage);
      }
    }
    for (const symptom of symptomsOf(report)) {
      if (!symptom.at) continue;
      const failure = {
        id,
        key: symptom.key,
        functionName: functionNameOf(symptom),
        near: symptom.at,
        culprit: report.problem ? report.problem.at : culpritOf(symptom.check),
      };
      ensured(this.failuresByStudent, id, () => []).push(failure);
      ensured(this.failuresByKey, failure.key, () => []).push(failure);
    }
  }
}

/**
 * The line that an experiment found, that cannot mean what it says, or that threw an error. Other
 * clues only tell where a value was made or returned, which is seldom where the mistake is.
 */
function culpritOf({ suspect, clues = [], failure }: CheckResult): Location | undefined {
  if (suspect) return suspect.at;
  const slip = clues.find(({ kind }) => kind === "slip");
  if (slip) return slip.at;
  const hasStopped = failure?.kind === "error" || failure?.kind === "syntax";
  return hasStopped ? failure.at : undefined;
}

function functionNameOf({ check, names }: Symptom): string | undefined {
  return check.methods?.at(0)?.name ?? names.at(0);
}

type LinePlace = Pick<CommentPlace, "file" | "line">;

function isAt(location: Location, { file, line }: LinePlace): boolean {
  return location.file === file && location.line === line;
}

function covers(passage: IndexedPassage, { file, line }: LinePlace): boolean {
  return passage.file === file && passage.lines.some((each) => each === line);
}

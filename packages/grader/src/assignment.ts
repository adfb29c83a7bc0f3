import type { Budget } from "@gridbook/sandbox";
import type { Part } from "@gridbook/source";

/** A test file and all that it imports, compiled to CommonJS. Paths start with "./". */
export interface Suite {
  entry: string;
  files: Record<string, SuiteFile>;
  /** Set if the tests are declared by a checks.ts of the first release. */
  isReleased?: boolean;
}

export interface SuiteFile {
  code: string;
  /** Where each relative import leads: another file, one of the `modules`, or `STUDENT`. */
  imports: Record<string, string>;
}

export const STUDENT = "";

/** What an assignment's folder holds, apart from the lesson and the reference. */
export interface Sources {
  slug: string;
  suite: Suite;
  /** The source of each file that student code may import, by its path. */
  modules: Record<string, string>;
}

/** What running the tests on the reference shows. Grading needs it, and it holds no answer. */
export interface Rubric {
  title: string;
  /** One sentence for lists of assignments. */
  summary: string;
  /** Constants that the starter file gives. Changing one earns a note. */
  constants: Record<string, string | number | boolean>;
  /** The names that student code gets by importing. */
  importable: string[];
  /** How many tests and describes are skipped, and so not graded. */
  skipped: number;
  /** The points of the hidden checks, which is all that students know of them. */
  heldBack?: number;
  /** The text of each hint, by its id. */
  hints: Record<string, string>;
  /** The step budget for loading the file. */
  loadSteps: number;
  /** Every export that the tests use, or that has checks. */
  parts: Part[];
  /** The parameters' names, by unit. */
  params: Record<string, string[]>;
  /** The exports that have checks, in the order of the tests: helpers before their callers. */
  functions: FunctionSpec[];
}

/** Plain data, which the site sends to its worker as JSON. */
export type Assignment = Sources & Rubric;

/** A function, a class or a constant: one row of the report, and one cell of the notebook. */
export interface FunctionSpec {
  name: string;
  checks: Check[];
}

/** One test. */
export interface Check extends Budget {
  /** Unique within the assignment. */
  id: string;
  title: string;
  points: number;
  /** Its describes' titles and its own, as they are written. */
  names: string[];
  /** Its place within each of its describes. */
  path: number[];
  /** The units that it is about. Any other may be replaced by the reference's. */
  subjects: string[];
  /** Set if it relies on what the tests before it have done. */
  isInOrder?: boolean;
  isHidden?: boolean;
  /** Set if even the reference fails it. */
  isUnmet?: boolean;
}

export function pointsOf(spec: FunctionSpec): number {
  return spec.checks.reduce((sum, check) => sum + check.points, 0);
}

/** "Account" for "Account.deposit". */
export const exportOf = (unit: string): string => unit.split(".")[0];

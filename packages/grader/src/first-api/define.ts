// What a checks.ts declares.
import { userError } from "@gridbook/common";
import type { PublishedFailure } from "../published";
import type { Signature } from "./run";
import type { Trial } from "./trial";

export interface Assignment {
  /** The folder's name. */
  slug: string;
  title: string;
  /** One sentence for lists of assignments. */
  summary: string;
  /** Files of the folder that student code may import, such as "./config". */
  modules?: string[];
  /** Constants that the starter file exports. Changing one earns a note. */
  constants?: Record<string, string | number | boolean>;
  /** In build order: helpers before their callers. */
  functions: FunctionSpec[];
}

export interface FunctionSpec extends Signature {
  /** Whether printing is its job. What other functions print is shown but never compared. */
  prints?: boolean;
  /** Whether the same call may give different results. */
  varies?: boolean;
  /** A larger step budget, for a function that does much work in one call. */
  steps?: number;
  checks: Check[];
  /** Tried in order on a failed check. The first that fits is shown. */
  hints?: Hint[];
}

export interface Check {
  /** Completes a sentence that starts with the function's name. */
  title: string;
  points: number;
  /** Passes by returning. Must call the function at least once. */
  run: (t: Trial) => void;
}

export interface Hint {
  /** Unique within the assignment. */
  id: string;
  text: string;
  /** May call the function to test its theory. A failed expectation counts as false. */
  when: (t: Trial, failure: PublishedFailure) => boolean;
}

/** Returns the assignment, or throws the first slip in it with the remedy. */
export function defineAssignment(assignment: Assignment): Assignment {
  const slip = findSlip(assignment.functions);
  if (slip) throw userError`assignments/${assignment.slug}/checks.ts: ${slip}`;
  return assignment;
}

function findSlip(functions: FunctionSpec[]): string | undefined {
  const repeated = (names: string[]): string | undefined =>
    names.find((name, index) => names.indexOf(name) !== index);

  const name = repeated(functions.map((spec) => spec.name));
  if (name) return `${name} is listed twice. Put its checks in one entry.`;
  const id = repeated(functions.flatMap((spec) => spec.hints ?? []).map((hint) => hint.id));
  if (id) return `two hints have the id "${id}". Rename one.`;

  for (const { name, checks } of functions) {
    if (checks.length === 0) return `${name} has no checks. Add one, or remove the function.`;
    const title = repeated(checks.map((check) => check.title));
    if (title) return `two checks of ${name} are titled "${title}". Rename one.`;
    const odd = checks.find(({ points }) => !Number.isInteger(points) || points < 1);
    if (odd) return `"${odd.title}" is worth ${odd.points}. Use whole points, 1 or more.`;
  }
  return undefined;
}

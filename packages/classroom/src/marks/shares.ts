// Deals a class out to its markers, evenly, and so that late work moves nobody to another marker.
import { runHashOf } from "../results/output";

/** The marker's number, counted from 1, and the number of markers. */
export type Share = [own: number, all: number];

export interface Dealt {
  /** Set if the student has work to mark. */
  saved?: string;
  /** Their place in the order of dealing, from 0. It is given with their first work, for good. */
  markingOrder?: number;
}

/**
 * Gives each student with work their `markingOrder`. Those who had one in the `last` run keep it,
 * and newcomers follow them. Both runs have their students under the same keys.
 */
export function withMarkingOrder<Student extends Dealt>(
  students: Record<string, Student>,
  last: Record<string, Dealt> = {},
): Record<string, Student> {
  const order = new Map<string, number>();
  for (const [key, { markingOrder }] of Object.entries(last))
    if (markingOrder !== undefined) order.set(key, markingOrder);

  // The last run goes first, because its markers may be at work on a run.json that stored no order.
  for (const run of [last, students]) {
    let next = [...order.values()].reduce((most, each) => Math.max(most, each + 1), 0);
    const newcomers = Object.keys(run).filter((key) => run[key].saved && !order.has(key));
    // By hash, so that a share is not a stretch of the alphabet, which would give names away.
    const hashes = new Map(newcomers.map((key) => [runHashOf(key), key]));
    for (const [, key] of [...hashes].sort()) order.set(key, next++);
  }

  const entries = Object.entries(students).map(([key, student]) => [
    key,
    { ...student, markingOrder: order.get(key) },
  ]);
  return Object.fromEntries(entries);
}

export function isInShare({ markingOrder = 0 }: Dealt, [own, all]: Share): boolean {
  return markingOrder % all === own - 1;
}

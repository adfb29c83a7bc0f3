// Finds the top-level statements that fault, so that the rest of the file can run without them.
// Students leave calls at the top level to try their code, and one of those must not cost every
// test.
import type { Statement } from "@gridbook/source";
import type { Fault } from "../faults";

export interface Startup {
  /** Top-level statements that are left out, with the fault of each that was tried. */
  skipped: Map<number, Fault | undefined>;
  /** Set if the file cannot be loaded at all. */
  fault?: Fault;
}

/** Loads the file without some statements. Gives the fault, and the statement that it was in. */
export type LoadAttempt = (
  tries: number,
  skipped: number[],
) => Promise<{ fault?: Fault; statement: number }>;

/** Past this many faults at the top level, the remaining statements are not tried one by one. */
const MAX_SKIPS = 8;

/** `asWritten` is what was found with no stand-in, if this search has some. */
export async function findStartup(
  statements: Statement[],
  load: LoadAttempt,
  asWritten?: Startup,
): Promise<Startup> {
  const skipped: Startup["skipped"] = new Map();
  for (const { index, declares, isAwaiting } of statements) {
    // A declaration gets a second chance, since its value may have come from a broken helper.
    if (isAwaiting || (asWritten?.skipped.has(index) && !declares)) skipped.set(index, undefined);
  }
  for (let tries = 1; ; tries++) {
    const { fault, statement } = await load(tries, [...skipped.keys()]);
    if (!fault) return { skipped };
    if (skipped.has(statement) || !statements.some(({ index }) => index === statement))
      return { skipped, fault };
    skipped.set(statement, fault);
    if (tries < MAX_SKIPS) continue;
    // Give up on the later statements: first on those that declare nothing, and in the end on all.
    const skipsDeclarations = tries >= 2 * MAX_SKIPS;
    for (const { index, declares } of statements) {
      if (index > statement && (!declares || skipsDeclarations)) skipped.set(index, undefined);
    }
  }
}

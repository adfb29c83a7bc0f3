// The student's functions as moves of the demo.
import { callOwn, firstDeparture, type OwnResult } from "@gridbook/widgets";
import { Field } from "./model";
import type { Cell } from "./paint";

export interface Remark {
  says: string;
  isWrong?: boolean;
  departure?: Cell;
  /** Whether it is about the student's code, and whether that made a new generation. */
  isOwn?: boolean;
  isStep?: boolean;
}

/** Has no field if the function gave nothing that can be shown. */
export type Move = Remark & { field?: Field };

async function judge(
  name: string,
  { blame }: OwnResult,
  yours: boolean[][],
  right?: Field,
  flaw = "",
): Promise<Move> {
  const field = Field.of(yours);
  const departure = right && firstDeparture(yours, right.toGrid());
  if (!departure && !flaw) return { field, says: `Your ${name} made this world.` };
  let says = flaw;
  if (departure) {
    const [is, should] = yours[departure[0]][departure[1]] ? ["alive", "dead"] : ["dead", "alive"];
    says = `Your code left [${departure.join("][")}] ${is}, and it should be ${should}. ${flaw}`;
  }
  return { field, departure, says: `${says} ${await blame()}`, isWrong: true };
}

export async function ownStep(field: Field): Promise<Move> {
  const current = field.toGrid();
  const blank = new Field(field.rows, field.cols).toGrid();
  const result = await callOwn("nextGeneration", current, blank);
  if (result.problem) return { says: result.problem, isWrong: true };
  const [currentAfter, next] = result.args as boolean[][][];
  const flaw =
    firstDeparture(currentAfter, current) &&
    "The step changed currentWorld, which it should only read.";
  // Code that works in place may never write to newWorld. Its result is still worth seeing.
  const yours = flaw && !firstDeparture(next, blank) ? currentAfter : next;
  return { ...(await judge("nextGeneration", result, yours, field.step(), flaw)), isStep: true };
}

/** `right` is the world that the pattern should give, unless the pattern is Random. */
export async function ownPattern(pattern: string, right: Field): Promise<Move> {
  const name = `initialize${pattern.replace("-", "").replace("Random", "RandomWorld")}`;
  const result = await callOwn(name, new Field(right.rows, right.cols).toGrid());
  const { args, problem, isUnwritten } = result;
  if (problem) return { says: `${problem} Here is the pattern anyway.`, isWrong: !isUnwritten };
  return judge(name, result, args[0] as boolean[][], pattern === "Random" ? undefined : right);
}

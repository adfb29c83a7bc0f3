// The student's functions as moves of the demo.
import { callOwn, firstDeparture } from "@gridbook/widgets";
import { Field } from "../model";
import type { Cell } from "./paint";

export interface Remark {
  says: string;
  isWrong?: boolean;
  departure?: Cell;
}

/** Has no field if the function gave nothing that can be shown. */
type Move = Remark & { field?: Field };

function judge(name: string, yours: boolean[][], right?: Field): Move {
  const field = Field.of(yours);
  const departure = right && firstDeparture(yours, right.toGrid());
  if (!departure) return { field, says: `Your ${name} made this world.` };
  const [is, should] = yours[departure[0]][departure[1]] ? ["alive", "dead"] : ["dead", "alive"];
  const says = `Your ${name} left [${departure.join("][")}] ${is}, and it should be ${should}.`;
  return { field, departure, says, isWrong: true };
}

export async function ownStep(field: Field): Promise<Move> {
  const [current, blank] = [field.toGrid(), new Field(field.rows, field.cols).toGrid()];
  const { args, problem } = await callOwn("nextGeneration", current, blank);
  if (problem) return { says: problem, isWrong: true };
  const [currentAfter, next] = args as boolean[][][];
  if (!firstDeparture(currentAfter, current)) return judge("nextGeneration", next, field.step());

  // Code that works in place may never write to newWorld. Its result is still worth seeing.
  const move = judge(
    "nextGeneration",
    firstDeparture(next, blank) ? next : currentAfter,
    field.step(),
  );
  return {
    ...move,
    says: `${move.says} It changed currentWorld, which it should only read.`,
    isWrong: true,
  };
}

/** `right` is the world that the pattern should give, unless the pattern is Random. */
export async function ownPattern(pattern: string, right: Field): Promise<Move> {
  const name = `initialize${pattern.replace("-", "").replace("Random", "RandomWorld")}`;
  const { args, problem, isUnwritten } = await callOwn(
    name,
    new Field(right.rows, right.cols).toGrid(),
  );
  if (problem) return { says: `${problem} Here is the pattern anyway.`, isWrong: !isUnwritten };
  return judge(name, args[0] as boolean[][], pattern === "Random" ? undefined : right);
}

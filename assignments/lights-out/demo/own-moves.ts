// The student's functions as moves of the demo.
import { callOwn, firstDeparture } from "@gridbook/widgets";
import { cross, pack, solve, unpack, type Lights, type Place } from "./model";

/** A position, and what there is to say about the code that led to it. */
export interface Turn {
  lights: Lights;
  says?: string;
  isWrong?: boolean;
  departure?: Place;
  isHinted?: boolean;
}

export const spoken = ([row, col]: Place): string => `row ${row + 1}, column ${col + 1}`;

/** Gives only words if the call left no board that can be shown. */
export async function ownPress(before: Lights, place: Place): Promise<Turn | string> {
  const { args, problem, blame } = await callOwn("toggleLights", unpack(before), ...place);
  if (problem) return problem;
  const lights = pack(args[0] as boolean[][]);
  const departure = firstDeparture(unpack(lights), unpack(before ^ cross(...place)));
  if (departure) {
    const state = unpack(lights)[departure[0]][departure[1]] ? "on" : "off";
    const says = `Your code left ${spoken(departure)} ${state}, and that is wrong. In the array it is board[${departure.join("][")}]. ${await blame()}`;
    return { lights, departure, says, isWrong: true };
  }
  const verdict = await callOwn("isSolution", unpack(lights));
  if (verdict.isUnwritten || (!verdict.problem && verdict.returned === (lights === 0)))
    return { lights, says: "Your code made that move, and got it right." };
  const says = verdict.problem ?? `isSolution should say ${lights === 0}. ${await verdict.blame()}`;
  return { lights, says: `The move is right. ${says}`, isWrong: true };
}

/** `ours` is the puzzle to play if the student's code makes none. */
export async function ownPuzzle(ours: Lights): Promise<Turn> {
  const { args, problem, isUnwritten, blame } = await callOwn("initBoard", unpack(0));
  if (problem)
    return { lights: ours, says: `${problem} Here is one of ours.`, isWrong: !isUnwritten };
  const lights = pack(args[0] as boolean[][]);
  const flaw = lights === 0 ? "is dark already" : !solve(lights) && "cannot be solved";
  if (!flaw) return { lights, says: "Your initBoard made this puzzle." };
  return { lights, says: `Your code made a puzzle that ${flaw}. ${await blame()}`, isWrong: true };
}

import { Board, callOwn, firstDeparture, OwnCodeSwitch } from "@gridbook/widgets";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { cross, pack, PLACES, pressAll, solve, unpack, type Lights, type Place } from "../model";

/** A position, and what there is to say about it. */
interface Turn {
  lights: Lights;
  says?: string;
  isWrong?: boolean;
  departure?: Place;
}

const FIRST_PUZZLE = pressAll([PLACES[0], PLACES[6], PLACES[11], PLACES[13]]);
const count = (n: number, one: string, many: string): string => `${n} ${n === 1 ? one : many}`;
const spoken = ([row, col]: Place): string => `row ${row + 1}, column ${col + 1}`;

function randomPuzzle(): Lights {
  return pressAll(PLACES.filter(() => Math.random() < 0.3)) || randomPuzzle();
}

async function ownPress(before: Lights, place: Place): Promise<Turn | string> {
  const { args, problem } = await callOwn("toggleLights", unpack(before), ...place);
  if (problem) return problem;
  const lights = pack(args[0] as boolean[][]);
  const departure = firstDeparture(unpack(lights), unpack(before ^ cross(...place)));
  if (departure) {
    const state = unpack(lights)[departure[0]][departure[1]] ? "on" : "off";
    const says = `Your toggleLights left ${spoken(departure)} ${state}, and that is wrong. In the array it is board[${departure.join("][")}].`;
    return { lights, departure, says, isWrong: true };
  }
  const verdict = await callOwn("isSolution", unpack(lights));
  if (verdict.isUnwritten || (!verdict.problem && verdict.returned === (lights === 0)))
    return { lights, says: "Your code made that move, and got it right." };
  const says = verdict.problem ?? `The move is right, but isSolution should say ${lights === 0}.`;
  return { lights, says, isWrong: true };
}

async function ownPuzzle(): Promise<Turn> {
  const { args, problem, isUnwritten } = await callOwn("initBoard", unpack(0));
  if (problem)
    return {
      lights: randomPuzzle(),
      says: `${problem} Here is one of ours.`,
      isWrong: !isUnwritten,
    };
  const lights = pack(args[0] as boolean[][]);
  const flaw = lights === 0 ? "is dark already" : !solve(lights) && "cannot be solved";
  return {
    lights,
    says: `Your initBoard made this puzzle${flaw ? `, which ${flaw}` : ""}.`,
    isWrong: Boolean(flaw),
  };
}

export default function Game(): JSX.Element {
  const [turns, setTurns] = useState<Turn[]>([{ lights: FIRST_PUZZLE }]);
  const [isOwn, setIsOwn] = useState(false);
  const [hint, setHint] = useState<Place>();
  // The student's code answers later, so changes queue up and each starts from the one before.
  const latest = useRef(Promise.resolve(turns));
  const change = (next: (turns: Turn[]) => Turn[] | Promise<Turn[]>): void => {
    setHint(undefined);
    latest.current = latest.current.then(next);
    void latest.current.then(setTurns);
  };
  const remark = (all: Turn[], says: string, isWrong = false): Turn[] =>
    all.with(-1, { lights: all.at(-1)!.lights, says, isWrong });

  const press = (...place: Place): void =>
    change(async (all) => {
      const { lights } = all.at(-1)!;
      const turn = isOwn ? await ownPress(lights, place) : { lights: lights ^ cross(...place) };
      return typeof turn === "string" ? remark(all, turn, true) : [...all, turn];
    });

  const { lights, says, isWrong, departure } = turns.at(-1)!;
  const moves = turns.length - 1;
  const lit = unpack(lights).flat().filter(Boolean).length;
  const isWon = lights === 0 && moves > 0 && !isWrong;
  const best = solve(turns[0].lights)?.length;

  function showHint(): void {
    const presses = solve(lights);
    const advice = presses?.length
      ? `Press ${spoken(presses[0])}. The shortest way out takes ${count(presses.length, "press", "presses")}.`
      : "No presses can help on this board. Undo, or start a new puzzle.";
    change((all) => remark(all, advice));
    setHint(presses?.[0]);
  }

  return (
    <section class="demo not-content lights-game" aria-label="Play Lights Out" data-won={isWon}>
      <div class="beside">
        <Board
          label="Lights Out board"
          look="bulbs"
          from={1}
          cells={unpack(lights)}
          onPress={press}
          markOf={(...place) =>
            `${place}` === `${departure}` ? "wrong" : `${place}` === `${hint}` && "hint"
          }
        />
        <div class="stack">
          <p class="figures" aria-live="polite" aria-atomic="true">
            <span>
              <b>{moves}</b> {moves === 1 ? "move" : "moves"}
            </span>
            <span>
              <b>{lit}</b> still on
            </span>
          </p>
          <p class={isWrong ? "says wrong" : "says"} role="status">
            {isWon
              ? `Lights out! You solved it in ${count(moves, "move", "moves")}. ${moves === best ? "Nobody could do it in fewer." : `It can be done in ${best}.`}`
              : (says ?? "Turn every light off. A press flips that light and the ones next to it.")}
          </p>
          <div class="controls">
            <button
              type="button"
              class="primary"
              onClick={() =>
                change(async () => [isOwn ? await ownPuzzle() : { lights: randomPuzzle() }])
              }
            >
              New puzzle
            </button>
            <button
              type="button"
              aria-disabled={moves === 0}
              onClick={() => change((all) => all.slice(0, Math.max(1, all.length - 1)))}
            >
              Undo
            </button>
            <button type="button" aria-disabled={isWon} onClick={showHint}>
              Hint
            </button>
          </div>
          <div class="controls">
            <OwnCodeSwitch isOn={isOwn} onChange={setIsOwn} />
          </div>
        </div>
      </div>
    </section>
  );
}

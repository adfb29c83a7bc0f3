import { Board, OwnCodeSwitch, useCodeEdits } from "@gridbook/widgets";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { cross, PLACES, pressAll, solve, unpack, type Lights, type Place } from "./model";
import { ownPress, ownPuzzle, spoken, type Turn } from "./own-moves";

const FIRST_PUZZLE = pressAll([PLACES[0], PLACES[6], PLACES[11], PLACES[13]]);
const TAKEN_BACK = "Your code has changed. The board is back to before the wrong move.";
const DEAD_END = "Your older code made this puzzle, and it cannot be played. Press New puzzle.";
const count = (n: number, one: string, many: string): string => `${n} ${n === 1 ? one : many}`;

function randomPuzzle(): Lights {
  return pressAll(PLACES.filter(() => Math.random() < 0.3)) || randomPuzzle();
}

/** Drops what was said of the older code, and every move from its first wrong one. */
function afterEdit(turns: Turn[]): Turn[] {
  const wrong = turns.findIndex(({ departure }) => departure);
  const kept = (wrong < 0 ? turns : turns.slice(0, wrong)).map(({ lights, says }): Turn => ({
    lights,
    says: says === TAKEN_BACK ? says : undefined,
  }));
  if (wrong > 0) kept.at(-1)!.says = TAKEN_BACK;
  // No edit mends a board that has been made.
  if (!solve(kept[0].lights)?.length)
    Object.assign(kept.at(-1)!, { says: DEAD_END, isWrong: true });
  return kept;
}

export default function Game(): JSX.Element {
  const [turns, setTurns] = useState<Turn[]>([{ lights: FIRST_PUZZLE }]);
  const [isOwn, setIsOwn] = useState(false);
  // The student's code answers later, so changes queue up and each starts from the one before.
  const latest = useRef(Promise.resolve(turns));
  const change = (next: (turns: Turn[]) => Turn[] | Promise<Turn[]>): void => {
    latest.current = latest.current.then(next);
    void latest.current.then(setTurns);
  };
  const amend = (all: Turn[], changes: Partial<Turn>): Turn[] =>
    all.with(-1, { ...all.at(-1)!, ...changes });
  useCodeEdits(() => change(afterEdit));

  const press = (...place: Place): void =>
    change(async (all) => {
      const { lights } = all.at(-1)!;
      const turn = isOwn ? await ownPress(lights, place) : { lights: lights ^ cross(...place) };
      return typeof turn === "string"
        ? amend(all, { says: turn, isWrong: true, isHinted: false })
        : [...amend(all, { isHinted: false }), turn];
    });

  const { lights, says, isWrong, departure, isHinted } = turns.at(-1)!;
  const moves = turns.length - 1;
  const lit = unpack(lights).flat().filter(Boolean).length;
  const isOver = lights === 0 && moves > 0 && !isWrong;
  const isWon = isOver && !turns.some((turn) => turn.departure);
  const wayOut = isHinted ? solve(lights) : undefined;
  const hint = wayOut?.[0];

  function message(): string {
    if (isWon) {
      // Right moves have led from the puzzle to the dark, so it has a solution.
      const best = solve(turns[0].lights)!.length;
      return `Lights out! You solved it in ${count(moves, "move", "moves")}. ${moves === best ? "Nobody could do it in fewer." : `It can be done in ${best}.`}`;
    }
    if (isOver) return "The lights are out, but an earlier move was wrong. Undo to see it.";
    if (!isHinted)
      return says ?? "Turn every light off. A press flips that light and the ones next to it.";
    const advice = hint
      ? `Press ${spoken(hint)}. The shortest way out takes ${count(wayOut.length, "press", "presses")}.`
      : "No presses can help on this board. Undo, or start a new puzzle.";
    return isWrong ? `${says} ${advice}` : advice;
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
            {message()}
          </p>
          <div class="controls">
            <button
              type="button"
              class="primary"
              onClick={() =>
                change(async () => [
                  isOwn ? await ownPuzzle(randomPuzzle()) : { lights: randomPuzzle() },
                ])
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
            <button
              type="button"
              aria-disabled={isOver}
              onClick={() => change((all) => amend(all, { isHinted: true }))}
            >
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

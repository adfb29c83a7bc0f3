import {
  ANYTHING,
  defineAssignment,
  exactly,
  range,
  SCANNER,
  typed,
  type Run,
  type Trial,
} from "@gridbook/grader";
import {
  BANNER,
  game,
  PROMPT,
  scramblingInto,
  shown,
  startingFrom,
  turns,
  verdict,
} from "./dialogue";
import * as hints from "./hints";
import {
  cross,
  EXAMPLE,
  pack,
  picture,
  PLACES,
  pressAll,
  single,
  solve,
  unpack,
  where,
  type Lights,
  type Place,
} from "./model";

const DARK = 0;
const ALL_ON = 0xffff;
const SINGLES = PLACES.map((place) => single(...place));
const BACKGROUNDS = [DARK, ALL_ON, EXAMPLE.start, 0x5a5a];

const isInner = (place: Place): boolean => place.every((index) => index === 1 || index === 2);

/** Every place within two steps of the board, nearest first, and then some far away. */
const OFF_BOARD: Place[] = [
  ...[-1, 4, -2, 5].flatMap((out) =>
    range(0, 3).flatMap((along): Place[] => [
      [out, along],
      [along, out],
    ]),
  ),
  ...[-1, 4].flatMap((row) => [-1, 4].map((col): Place => [row, col])),
  ...[-4, 8, -100, 100].flatMap((far): Place[] => [
    [far, 1],
    [1, far],
    [far, far],
  ]),
];

function expectFlips(t: Trial, starts: Lights[], places: Place[], flipped: typeof cross): void {
  for (const start of starts) {
    for (const [row, col] of places) {
      t.call(unpack(start), row, col).leaves("board", unpack(start ^ flipped(row, col)));
    }
  }
}

function expectVerdicts(t: Trial, boards: Lights[]): void {
  for (const lights of boards)
    t.call(unpack(lights))
      .keeps("board")
      .returns(lights === DARK);
}

function scramble(t: Trial): { run: Run; lights: Lights } {
  const run = t.call(unpack(DARK));
  return { run, lights: pack(run.grid("board")) };
}

function expectPictures(t: Trial, expectation: (run: Run, lights: Lights) => void): void {
  for (const lights of [EXAMPLE.start, DARK, ...SINGLES, ALL_ON, ...t.integers(8, ALL_ON)]) {
    expectation(t.call(unpack(lights)).keeps("board"), lights);
  }
}

function expectInts(t: Trial, lines: string[], ...numbers: number[]): void {
  t.restart().type(...lines);
  for (const number of numbers) t.call(SCANNER).returns(number);
}

function expectGame(t: Trial, moves: Place[]): void {
  t.converse(game(pressAll(moves), moves), startingFrom(pressAll(moves)));
}

export default defineAssignment({
  slug: "lights-out",
  title: "Lights Out",
  summary: "Each press flips a cross of lights. Build the puzzle, then turn them all off.",
  constants: { SIZE: 4, LIGHT_ON: "@", LIGHT_OFF: "." },
  functions: [
    {
      name: "toggleOneLight",
      params: ["board", "row", "col"],
      hints: hints.toggleOneLight,
      checks: [
        {
          title: "flips the one light, on to off and off to on",
          points: 8,
          run: (t) => expectFlips(t, BACKGROUNDS, PLACES, single),
        },
        {
          title: "flips a light only if it is on the board",
          points: 7,
          run(t): void {
            expectFlips(t, [DARK, ALL_ON], OFF_BOARD, () => 0);
            expectFlips(
              t,
              [DARK],
              [
                [0, 0],
                [3, 3],
              ],
              single,
            );
          },
        },
      ],
    },
    {
      name: "toggleLights",
      params: ["board", "row", "col"],
      hints: hints.toggleLights,
      checks: [
        {
          title: "flips a cross of five in the middle of the board",
          points: 5,
          run: (t) =>
            expectFlips(
              t,
              [...BACKGROUNDS, ...t.integers(4, ALL_ON)],
              PLACES.filter(isInner),
              cross,
            ),
        },
        {
          title: "flips what is left of the cross at edges and corners",
          points: 5,
          run: (t) =>
            expectFlips(
              t,
              BACKGROUNDS,
              PLACES.filter((place) => !isInner(place)),
              cross,
            ),
        },
        {
          title: "leaves every flip to toggleOneLight",
          points: 5,
          run(t): void {
            expectFlips(
              t,
              [DARK],
              [
                [1, 1],
                [2, 2],
              ],
              cross,
            );
            t.restart({ standIns: { toggleOneLight: "() => {}" } });
            for (const start of [DARK, ALL_ON]) {
              for (const place of PLACES) {
                const run = t.call(unpack(start), ...place);
                if (pack(run.grid("board")) === start) continue;
                run.failWith(
                  "board",
                  "With toggleOneLight swapped for a function that does nothing, lights still changed. So some flip does not go through the exported toggleOneLight.",
                );
              }
            }
          },
        },
      ],
    },
    {
      name: "isSolution",
      params: ["board"],
      hints: hints.isSolution,
      checks: [
        {
          title: "tells a dark board from a well lit one",
          points: 4,
          run: (t) => expectVerdicts(t, [DARK, ALL_ON, DARK]),
        },
        {
          title: "notices a light wherever it is",
          points: 6,
          run(t): void {
            const pairs = SINGLES.flatMap((one, index) =>
              SINGLES.slice(0, index).map((other) => one | other),
            );
            const lines = range(0, 3).flatMap((n) => [
              where((row) => row === n),
              where((_, col) => col === n),
            ]);
            expectVerdicts(t, [...SINGLES, ...pairs, ...lines, ...t.integers(20, ALL_ON), DARK]);
          },
        },
      ],
    },
    {
      // Right code fails any of these three less than once in ten million runs: docs/grading.md.
      name: "initBoard",
      params: ["board"],
      varies: true,
      hints: hints.initBoard,
      checks: [
        {
          title: "makes only puzzles that can be solved",
          points: 6,
          run(t): void {
            const samples = range(1, 120).map(() => scramble(t));
            const stuck = samples.find(({ lights }) => !solve(lights));
            stuck?.run.failWith("board", "No series of presses turns this board dark.");
            if (samples.every(({ lights }) => lights === DARK)) {
              samples[0].run.failWith("board", "The board stayed dark in all of 120 calls.");
            }
          },
        },
        {
          title: "makes different puzzles, and seldom a dark one",
          points: 4,
          run(t): void {
            const samples = range(1, 60).map(() => scramble(t));
            const darkCount = (): number => samples.filter(({ lights }) => lights === DARK).length;
            // Only a close call needs many samples.
            if (darkCount() > 15 && darkCount() < 60)
              samples.push(...range(1, 940).map(() => scramble(t)));
            if (darkCount() > 0.59 * samples.length) {
              samples
                .find(({ lights }) => lights === DARK)!
                .run.failWith(
                  "board",
                  `The board stayed dark in ${darkCount()} of ${samples.length} calls. At most half may be dark.`,
                );
            }
            const lit = samples.filter(({ lights }) => lights !== DARK);
            if (lit.every(({ lights }) => lights === lit[0].lights)) {
              lit[0].run.failWith("board", `It made this same puzzle in ${lit.length} calls.`);
            }
          },
        },
        {
          title: "can call toggleLights at any of the 16 places",
          points: 5,
          run(t): void {
            t.restart({ watch: "toggleLights" });
            const unseen = new Set(PLACES.map((place) => place.join(", ")));
            let hasLit = false;
            for (let calls = 1; unseen.size > 0 || !hasLit; calls++) {
              const { run, lights } = scramble(t);
              hasLit ||= lights !== DARK;
              for (const place of run.outcome.watched) unseen.delete(place.join(", "));
              if (calls >= 60 && unseen.size === 16)
                run.failWith("board", "It never called toggleLights with a place on the board.");
              if (calls >= 60 && !hasLit)
                run.failWith("board", "The board stayed dark in every call.");
              if (calls === 1500 && unseen.size > 0) {
                run.fail(
                  `In ${calls} calls it never pressed ${unseen.size} of the 16 places, such as (${[...unseen][0]}).`,
                  { grids: [] },
                );
              }
            }
          },
        },
      ],
    },
    {
      name: "printBoard",
      params: ["board"],
      prints: true,
      hints: hints.printBoard,
      checks: [
        {
          title: "shows each light in its place",
          points: 5,
          run: (t) =>
            expectPictures(t, (run, lights) => {
              const symbols = (lines: string[]): string =>
                lines
                  .map((line) => line.replace(/[^@.]/g, ""))
                  .filter(Boolean)
                  .join("/");
              if (symbols(run.lines.map(({ text }) => text)) !== symbols(picture(lights)))
                run.prints(shown(lights));
            }),
        },
        {
          title: "numbers and spaces the columns and rows",
          points: 5,
          run: (t) =>
            expectPictures(t, (run, lights) =>
              run.prints([...picture(lights).slice(0, 5).map(exactly), ANYTHING]),
            ),
        },
        {
          title: "prints the whole picture, down to the 15 hyphens",
          points: 5,
          run: (t) => expectPictures(t, (run, lights) => run.prints(shown(lights))),
        },
      ],
    },
    {
      name: "readInt",
      params: ["input"],
      hints: hints.readInt,
      checks: [
        {
          title: "returns each whole number in turn, whatever its size",
          points: 4,
          run(t): void {
            for (const number of [3, 1, 0, -2, 17, 2147483647])
              expectInts(t, [`${number}`], number);
            expectInts(t, ["3 2"], 3, 2);
            expectInts(t, ["", "  +4   1 ", "2"], 4, 1, 2);
          },
        },
        {
          title: "skips words until a number comes",
          points: 3,
          run(t): void {
            expectInts(t, ["x", "3"], 3);
            expectInts(t, ["one", "two words", "", "?", "2 4"], 2, 4);
            expectInts(t, ["1", "x", "-7"], 1, -7);
          },
        },
        {
          title: "skips text that only looks like a whole number",
          points: 3,
          run(t): void {
            for (const token of ["3abc", "2.5", "3.0", "1e1", "0x10", "-", "a3", "2147483648"])
              expectInts(t, [token, "7"], 7);
          },
        },
      ],
    },
    {
      name: "main",
      params: ["args"],
      prints: true,
      hints: hints.main,
      checks: [
        {
          title: "opens with the banner, the puzzle and the prompt",
          points: 4,
          run(t): void {
            for (const start of [EXAMPLE.start, cross(0, 3)])
              t.restart(scramblingInto(start))
                .attempt([])
                .printsAndWaits([BANNER, ...shown(start), PROMPT]);
          },
        },
        { title: "plays the example game", points: 6, run: (t) => expectGame(t, EXAMPLE.moves) },
        {
          title: "plays short and long games, and counts the moves",
          points: 6,
          run(t): void {
            for (const place of PLACES) expectGame(t, [place]);
            // Pressing a light twice is two moves, and the board is not dark until the last.
            expectGame(t, [[0, 3], [0, 3], ...PLACES.slice(0, 10)]);
            for (const mask of t.integers(3, ALL_ON))
              expectGame(
                t,
                solve(pressAll(PLACES.filter((_, index) => (mask >> index) & 1)) || cross(0, 0))!,
              );
          },
        },
        {
          title: "survives a move far off the board",
          points: 4,
          run(t): void {
            const { start, moves } = EXAMPLE;
            for (const move of ["9 9", "2 9", "-5 2"]) {
              const rest = turns(start, moves).slice(1);
              t.converse(
                [BANNER, ...shown(start), PROMPT, typed(move), ANYTHING, ...rest, verdict(2, 3)],
                startingFrom(start),
              );
            }
          },
        },
      ],
    },
  ],
});

// The right answers for the longer lists of cases. Nothing here works one out. Each `recorded` ran
// once on the instructors' solution, and a grade reads what it gave from the __snapshots__ folder.
import { board, observe, pictureOf, recorded } from "@gridbook/grader";
import fc from "fast-check";
import {
  ALL_ON,
  BACKGROUNDS,
  DARK,
  EDGES,
  MIDDLE,
  ONE_LIGHT_ON,
  PLACES,
  PUZZLE,
  randomBoards,
  type Picture,
  type Place,
} from "./cases";
import { printBoard, toggleLights, toggleOneLight } from "./lights-out";

/** A board, the place that a function is called with, and the board afterwards. */
export type Change = [start: Picture, row: number, col: number, after: Picture];

function changesBy(toggle: typeof toggleLights, starts: Picture[], places: Place[]): Change[] {
  return starts.flatMap((start) =>
    places.map(([row, col]): Change => {
      const lights = board(start);
      toggle(lights, row, col);
      return [start, row, col, pictureOf(lights)];
    }),
  );
}

export const FLIPS = recorded("flips", () => changesBy(toggleOneLight, BACKGROUNDS, PLACES));

export const MIDDLE_PRESSES = recorded("presses in the middle", () =>
  changesBy(toggleLights, [...BACKGROUNDS, ...randomBoards(4)], MIDDLE),
);

export const EDGE_PRESSES = recorded("presses at the edges", () =>
  changesBy(toggleLights, BACKGROUNDS, EDGES),
);

/** One move of a game: the board that the player sees, and the light that they press. */
export interface Turn {
  before: Picture;
  press: Place;
}

/** The board is dark after the last turn, and no sooner. So the end of a game is a game too. */
export type Game = Turn[];

/** A press undoes itself, so this starts from the dark board and goes backwards. */
function gameOf(presses: Place[]): Game {
  const lights = board(DARK);
  const turns: Game = [];
  for (const press of [...presses].reverse()) {
    toggleLights(lights, ...press);
    turns.unshift({ before: pictureOf(lights), press });
  }
  return turns;
}

function randomGames(count: number, presses: fc.Arbitrary<Place[]>): Game[] {
  const games = presses.map(gameOf).filter((game) => game.every(({ before }) => before !== DARK));
  return fc.sample(games, { numRuns: count, unbiased: true });
}

const anyPresses = (length: number): fc.Arbitrary<Place[]> =>
  fc.array(fc.constantFrom(...PLACES), { minLength: length, maxLength: length });

/** A corner twice, and then every light. */
const eachPress = fc
  .shuffledSubarray(PLACES, { minLength: PLACES.length })
  .map((presses) => [PLACES[3], PLACES[3], ...presses]);

export const GAMES = {
  ofOneMove: recorded("games of one move", () => PLACES.map((place) => gameOf([place]))),
  ofFourMoves: recorded("games of four moves", () => randomGames(4, anyPresses(4))),
  ofEightMoves: recorded("games of eight moves", () => randomGames(1, anyPresses(8))),
  ofEachPress: recorded("games with each press", () => randomGames(1, eachPress)),
};

export const EXAMPLE_GAME: Game = [
  { before: PUZZLE, press: [2, 1] },
  { before: "..../@.../@@../@...", press: [2, 0] },
];

export const BOARDS_TO_PRINT = recorded("boards to print", () => [
  DARK,
  ...ONE_LIGHT_ON,
  ALL_ON,
  ...randomBoards(8),
]);

/** By each board that a test prints or that a game goes through, the lines that show it. */
export const PRINTOUTS = new Map(
  recorded("printouts", () => {
    const turns = [...Object.values(GAMES).flat(), EXAMPLE_GAME].flat();
    const pictures = new Set([...BOARDS_TO_PRINT, ...turns.map(({ before }) => before)]);
    return [...pictures].map((picture): [Picture, string[]] => {
      const { lines } = observe(() => printBoard(board(picture)));
      return [picture, lines.map(({ text }) => text)];
    });
  }),
);

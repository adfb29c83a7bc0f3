// What each function must do. Most tests start with an example, and then try many more cases.
// In a picture, @ is a light that is on, and . is a light that is off.
import {
  ANYTHING,
  board,
  fail,
  forAll,
  intact,
  observe,
  oneOfEach,
  pictureOf,
  range,
  restart,
  transcript,
  type Dialogue,
} from "@gridbook/grader";
import { Scanner } from "@gridbook/kit";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import {
  ALL_ON,
  DARK,
  isSolvable,
  OFF_BOARD,
  ONE_LIGHT_ON,
  ONE_LINE_ON,
  PLACES,
  PUZZLE,
  randomBoards,
  TWO_LIGHTS_ON,
  type Picture,
} from "./cases";
import {
  BANNER,
  dialogueOf,
  PROMPT,
  scramblingInto,
  shown,
  slipping,
  startingFrom,
  symbolsIn,
  typing,
} from "./dialogue";
import * as hints from "./hints";
import {
  initBoard,
  isSolution,
  main,
  printBoard,
  readInt,
  toggleLights,
  toggleOneLight,
} from "./lights-out";
import { HIGH, inARow, line, NEGATIVE, ON_BOARD, TWO_DIGITS, WORD, type Slip } from "./moves";
import {
  BOARDS_TO_PRINT,
  EDGE_PRESSES,
  EXAMPLE_GAME,
  FLIPS,
  GAMES,
  MIDDLE_PRESSES,
  type Game,
} from "./recorded";

describe("toggleOneLight", () => {
  hints.forToggleOneLight();

  function toggle(start: Picture, row: number, col: number): boolean[][] {
    const lights = board(start);
    toggleOneLight(lights, row, col);
    return lights;
  }

  test("flips the one light, on to off and off to on (8 points)", () => {
    const lights = board(`
      . . . .
      . . . .
      . . . .
      . . . .
    `);
    toggleOneLight(lights, 1, 2);
    expect(lights).toBeGrid(`
      . . . .
      . . @ .
      . . . .
      . . . .
    `);
    expect(toggle(ALL_ON, 1, 2)).toBeGrid(`
      @ @ @ @
      @ @ . @
      @ @ @ @
      @ @ @ @
    `);

    for (const [start, row, col, after] of FLIPS) {
      expect(toggle(start, row, col)).toBeGrid(after);
    }
  });

  test("flips a light only if it is on the board (7 points)", () => {
    expect(toggle(DARK, -1, 0)).toBeGrid(DARK);
    expect(toggle(DARK, 0, -1)).toBeGrid(DARK);
    expect(toggle(DARK, 4, 0)).toBeGrid(DARK);
    expect(toggle(DARK, 0, 4)).toBeGrid(DARK);

    // The corners are still on the board.
    expect(toggle(DARK, 0, 0)).toBeGrid(`
      @ . . .
      . . . .
      . . . .
      . . . .
    `);
    expect(toggle(DARK, 3, 3)).toBeGrid(`
      . . . .
      . . . .
      . . . .
      . . . @
    `);

    for (const start of [DARK, ALL_ON]) {
      for (const [row, col] of OFF_BOARD) {
        expect(toggle(start, row, col)).toBeGrid(start);
      }
    }
  });
});

describe("toggleLights", () => {
  hints.forToggleLights();

  function press(start: Picture, row: number, col: number): boolean[][] {
    const lights = board(start);
    toggleLights(lights, row, col);
    return lights;
  }

  test("flips a cross of five in the middle of the board (5 points)", () => {
    expect(press(DARK, 1, 2)).toBeGrid(`
      . . @ .
      . @ @ @
      . . @ .
      . . . .
    `);
    expect(press(ALL_ON, 2, 1)).toBeGrid(`
      @ @ @ @
      @ . @ @
      . . . @
      @ . @ @
    `);

    for (const [start, row, col, after] of MIDDLE_PRESSES) {
      expect(press(start, row, col)).toBeGrid(after);
    }
  });

  test("flips what is left of the cross at edges and corners (5 points)", () => {
    expect(press(DARK, 0, 0)).toBeGrid(`
      @ @ . .
      @ . . .
      . . . .
      . . . .
    `);
    expect(press(DARK, 2, 3)).toBeGrid(`
      . . . .
      . . . @
      . . @ @
      . . . @
    `);

    for (const [start, row, col, after] of EDGE_PRESSES) {
      expect(press(start, row, col)).toBeGrid(after);
    }
  });

  test("leaves every flip to toggleOneLight (5 points)", () => {
    expect(press(DARK, 1, 1)).toBeGrid(".@../@@@./.@../....");
    expect(press(DARK, 2, 2)).toBeGrid("..../..@./.@@@/..@.");

    // Once toggleOneLight does nothing, a press must do nothing either.
    restart({ standIns: { toggleOneLight: () => undefined } });
    for (const start of [DARK, ALL_ON]) {
      for (const [row, col] of PLACES) {
        const lights = intact(press(start, row, col));
        if (pictureOf(lights) !== start) {
          fail(
            "With toggleOneLight swapped for a function that does nothing, lights still changed. So some flip does not go through the exported toggleOneLight.",
            lights,
          );
        }
      }
    }
  });
});

describe("isSolution", () => {
  /** The answer for this board, which must stay as it was. */
  function answerFor(picture: Picture): boolean {
    const lights = board(picture);
    const answer = isSolution(lights);
    expect(lights).toBeGrid(picture);
    return answer;
  }

  test("tells a dark board from a well lit one (4 points)", () => {
    expect(answerFor(DARK)).toBe(true);
    expect(answerFor(ALL_ON)).toBe(false);
    // An earlier call must not affect the answer.
    expect(answerFor(DARK)).toBe(true);
  });

  test("notices a light wherever it is (6 points)", () => {
    const almostSolved = `
      . . . .
      . . . .
      . . . .
      . . . @
    `;
    expect(answerFor(almostSolved)).toBe(false);

    for (const picture of [...ONE_LIGHT_ON, ...TWO_LIGHTS_ON, ...ONE_LINE_ON]) {
      expect(answerFor(picture)).toBe(false);
    }
    for (const picture of [...randomBoards(20), DARK]) {
      expect(answerFor(picture)).toBe(picture === DARK);
    }
  });
});

// Puzzles are random, so these tests look at many. Right code fails any of the three less than
// once in ten million runs.
describe("initBoard", () => {
  hints.forInitBoard();

  function newPuzzle(): boolean[][] {
    const lights = board(DARK);
    initBoard(lights);
    return intact(lights);
  }

  function darkAmong(puzzles: boolean[][][]): boolean[][][] {
    return puzzles.filter((puzzle) => pictureOf(puzzle) === DARK);
  }

  test("makes only puzzles that can be solved (6 points)", () => {
    const puzzles = range(1, 120).map(newPuzzle);
    for (const puzzle of puzzles) {
      if (!isSolvable(puzzle)) fail("No series of presses turns this board dark.", puzzle);
    }
    if (darkAmong(puzzles).length === puzzles.length) {
      fail("The board stayed dark in all of 120 calls.", puzzles[0]);
    }
  });

  test("makes different puzzles, and seldom a dark one (4 points)", () => {
    const puzzles = range(1, 60).map(newPuzzle);
    // Only a close call needs many samples.
    const darkSoFar = darkAmong(puzzles).length;
    if (darkSoFar > 15 && darkSoFar < 60) puzzles.push(...range(1, 940).map(newPuzzle));

    // A little over half, to allow for bad luck.
    const dark = darkAmong(puzzles);
    if (dark.length > 0.59 * puzzles.length) {
      fail(
        `The board stayed dark in ${dark.length} of ${puzzles.length} calls. At most half may be dark.`,
        dark[0],
      );
    }
    const lit = puzzles.filter((puzzle) => pictureOf(puzzle) !== DARK);
    if (lit.every((puzzle) => pictureOf(puzzle) === pictureOf(lit[0]))) {
      fail(`It made this same puzzle in ${lit.length} calls.`, lit[0]);
    }
  });

  test("can call toggleLights at any of the 16 places (5 points)", () => {
    restart({ watch: "toggleLights" });
    const unpressed = new Set(PLACES.map((place) => place.join(", ")));
    let hasLit = false;
    for (let calls = 1; unpressed.size > 0 || !hasLit; calls++) {
      const lights = board(DARK);
      const { watched } = observe(() => initBoard(lights)).finishes();
      for (const place of watched) unpressed.delete(place.join(", "));
      if (pictureOf(intact(lights)) !== DARK) hasLit = true;

      if (calls >= 60 && unpressed.size === 16) {
        fail("It never called toggleLights with a place on the board.", lights);
      }
      if (calls >= 60 && !hasLit) fail("The board stayed dark in every call.", lights);
      if (calls === 1500 && unpressed.size > 0) {
        fail(
          `In ${calls} calls it never pressed ${unpressed.size} of the 16 places, such as (${[...unpressed][0]}).`,
        );
      }
    }
  });
});

describe("printBoard", () => {
  hints.forPrintBoard();

  /** Printing a board must not change it. */
  function expectPrintout(picture: Picture, printout: Dialogue): void {
    const lights = board(picture);
    expect(() => printBoard(lights)).toPrint(printout);
    expect(lights).toBeGrid(picture);
  }

  test("shows each light in its place (5 points)", () => {
    for (const picture of [PUZZLE, ...BOARDS_TO_PRINT]) {
      const lights = board(picture);
      const { lines } = observe(() => printBoard(lights)).finishes();
      expect(lights).toBeGrid(picture);

      // Only the @ and . count here. If they are wrong, the whole printout shows where.
      if (symbolsIn(lines) !== symbolsIn(shown(picture))) {
        expectPrintout(picture, shown(picture));
        fail("It printed the wrong lights, and then the right ones for the same board.");
      }
    }
  });

  test("numbers and spaces the columns and rows (5 points)", () => {
    const printout = transcript(`
           1  2  3  4
        1  .  .  .  .
        2  @  @  .  .
        3  .  .  @  .
        4  @  @  .  .
      …
    `);
    expectPrintout(PUZZLE, printout);

    for (const picture of BOARDS_TO_PRINT) {
      expectPrintout(picture, [...shown(picture).slice(0, 5), ANYTHING]);
    }
  });

  test("prints the whole picture, down to the 15 hyphens (5 points)", () => {
    const printout = transcript(`
           1  2  3  4
        1  .  .  .  .
        2  @  @  .  .
        3  .  .  @  .
        4  @  @  .  .
      ---------------
    `);
    expectPrintout(PUZZLE, printout);

    for (const picture of BOARDS_TO_PRINT) expectPrintout(picture, shown(picture));
  });
});

describe("readInt", () => {
  hints.forReadInt();

  test("returns each whole number in turn, whatever its size (4 points)", () => {
    for (const number of [3, 1, 0, -2, 17, 2147483647, -2147483648]) {
      const input = typing(`${number}`);
      expect(readInt(input)).toBe(number);
    }

    const oneLine = typing("3 2");
    expect(readInt(oneLine)).toBe(3);
    expect(readInt(oneLine)).toBe(2);

    const untidy = typing("", "  +4   1 ", "2");
    expect(readInt(untidy)).toBe(4);
    expect(readInt(untidy)).toBe(1);
    expect(readInt(untidy)).toBe(2);

    // The Scanner that is given need not read from the keyboard.
    typing("5");
    expect(readInt(new Scanner("8"))).toBe(8);
  });

  test("skips words until a number comes (3 points)", () => {
    const oneWord = typing("x", "3");
    expect(readInt(oneWord)).toBe(3);

    const manyWords = typing("one", "two words", "", "?", "2 4");
    expect(readInt(manyWords)).toBe(2);
    expect(readInt(manyWords)).toBe(4);

    const wordBetween = typing("1", "x", "-7");
    expect(readInt(wordBetween)).toBe(1);
    expect(readInt(wordBetween)).toBe(-7);
  });

  test("skips text that only looks like a whole number (3 points)", () => {
    for (const text of [
      "3abc",
      "2.5",
      "3.0",
      "1e1",
      "0x10",
      "-",
      "a3",
      "2147483648",
      "-2147483649",
    ]) {
      const input = typing(text, "7");
      expect(readInt(input)).toBe(7);
    }
  });
});

// Each game swaps initBoard for one that makes a known puzzle. The player types what is in [ ].
describe("main", () => {
  hints.forMain();

  function expectGame(game: Game, slips: Slip[][] = []): void {
    restart(startingFrom(game[0].before));
    expect(() => main([])).toPrint(dialogueOf(game, slips));
  }

  test("opens with the banner, the puzzle and the prompt (4 points)", () => {
    restart(scramblingInto(PUZZLE));
    expect(() => main([])).toPrintAndWait(
      transcript(`
        Turn off all of the lights. (. = off, @ == on).
             1  2  3  4
          1  .  .  .  .
          2  @  @  .  .
          3  .  .  @  .
          4  @  @  .  .
        ---------------
        Enter row and column:
      `),
    );

    const another = "..@@/...@/..../....";
    restart(scramblingInto(another));
    expect(() => main([])).toPrintAndWait([BANNER, ...shown(another), PROMPT]);
  });

  test("plays the example game (6 points)", () => {
    restart(startingFrom(PUZZLE));
    expect(() => main([])).toPrint(
      transcript(`
        Turn off all of the lights. (. = off, @ == on).
             1  2  3  4
          1  .  .  .  .
          2  @  @  .  .
          3  .  .  @  .
          4  @  @  .  .
        ---------------
        Enter row and column: [3 2]
             1  2  3  4
          1  .  .  .  .
          2  @  .  .  .
          3  @  @  .  .
          4  @  .  .  .
        ---------------
        Enter row and column: [3 1]
             1  2  3  4
          1  .  .  .  .
          2  .  .  .  .
          3  .  .  .  .
          4  .  .  .  .
        ---------------
        You solved the puzzle in 2 moves.
      `),
    );
  });

  test("plays short and long games, and counts the moves (6 points)", () => {
    for (const game of fc.sample(fc.constantFrom(...GAMES.ofOneMove), 3)) expectGame(game);
    for (const game of fc.sample(fc.constantFrom(...GAMES.ofFourMoves), 2)) expectGame(game);
    // Pressing a light twice is two moves.
    expectGame(GAMES.ofEachPress[0]);
  });

  test("survives a word, or a move far off the board (4 points)", () => {
    // A slip, and then the example game.
    expectGame(EXAMPLE_GAME, [["9 9"]]);
    // Two words, and then a game of one move.
    expectGame(GAMES.ofOneMove[7], [["x row"]]);

    // A press follows each kind of slip, so that two wrong flips cannot hide each other.
    const eachKind = oneOfEach(
      inARow(line(HIGH, ON_BOARD)),
      inARow(line(ON_BOARD, HIGH)),
      inARow(line(NEGATIVE, ON_BOARD)),
      inARow(line(ON_BOARD, NEGATIVE)),
      inARow(line(TWO_DIGITS, TWO_DIGITS)),
      inARow(line(HIGH, HIGH), line(NEGATIVE, HIGH)),
      inARow(line(WORD, WORD)),
      inARow(line(WORD, WORD), line(WORD, WORD)),
    ).filter((slips) => slips.length > 0);
    // After a failure, fewer slips are tried, on the last turns of the same game.
    forAll(eachKind, (slips) => expectGame(GAMES.ofEightMoves[0].slice(-slips.length), slips), 1);

    // After half a move, a game may wait for the other half or for a new move. But it must wait.
    function expectWait(slip: Slip): void {
      restart(startingFrom(PUZZLE));
      expect(() => main([])).toPrintAndWait([BANNER, ...shown(PUZZLE), PROMPT, ...slipping(slip)]);
    }
    forAll(WORD, expectWait, 1);
    forAll(line(ON_BOARD, WORD), expectWait, 1);
  });
});

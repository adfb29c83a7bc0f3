// What each part must do. In a level, * is a mine. In a picture of `open`, @ is an open cell.
// In both, a / stands for a line break.
import { board, ownTests, range, restart, transcript } from "@gridbook/grader";
import { describe, expect, test } from "@jest/globals";
import { Field } from "./field";
import { loadLevel, main } from "./game";

const lines = (picture: string): string => picture.replaceAll("/", "\n");
const minesOf = (level: string): string => level.replaceAll("*", "@");

function fieldOf(level: string, open?: string): Field {
  const field = new Field(lines(level));
  if (open) field.open = board(open);
  return field;
}

describe("Field", () => {
  describe("constructor", () => {
    test("puts the mines where the level has them (6 points)", () => {
      for (const level of ["*./..", "..*/*.*", "./*/*", ".*..*"])
        expect(new Field(lines(level)).mines).toBeGrid(minesOf(level));
      expect(new Field(".*\n*.\n").mines).toBeGrid(".@/@.");
    });

    test("starts with every cell closed (4 points)", () => {
      expect(new Field("*.\n..").open).toBeGrid("../..");
      expect(new Field("..*\n*.*\n").open).toBeGrid(".../...");
      expect(new Field(".\n*\n*").open).toBeGrid("././.");
    });
  });

  describe("minesAround", () => {
    test("counts all eight neighbours, and no other cell (10 points)", () => {
      expect(fieldOf(".*./*../...").minesAround(1, 1)).toBe(2);
      expect(fieldOf("*.*/.../*.*").minesAround(1, 1)).toBe(4);
      expect(fieldOf("***/*.*/***").minesAround(1, 1)).toBe(8);
      expect(fieldOf(".../.*./..*").minesAround(1, 1)).toBe(1);
      expect(fieldOf("******/**...*/**...*/**...*/******").minesAround(2, 3)).toBe(0);
    });

    test("copes with edges and corners (5 points)", () => {
      const field = fieldOf("*..*/..*./.*.*");
      const counts = ["0221", "2333", "1131"];
      for (const row of range(0, 2))
        for (const col of range(0, 3))
          expect(field.minesAround(row, col)).toBe(Number(counts[row][col]));
    });
  });

  describe("reveal", () => {
    function expectOpen(field: Field, row: number, col: number, open: string): void {
      field.reveal(row, col);
      expect(field.open).toBeGrid(open);
    }

    test("opens only the one cell if it has a mine, or one around it (6 points)", () => {
      expectOpen(fieldOf("*../..."), 0, 1, ".@./...");
      expectOpen(fieldOf("*../..."), 1, 1, ".../.@.");
      expectOpen(fieldOf("*../..."), 0, 0, "@../...");
      expectOpen(fieldOf("*.*/...", ".../..@"), 1, 0, ".../@.@");
    });

    test("ignores a place that is off the field, or open already (4 points)", () => {
      expectOpen(fieldOf("*../..."), 1, 0, ".../@..");
      for (const [row, col] of [
        [-1, 2],
        [2, 2],
        [1, -1],
        [1, 3],
        [9, 9],
      ])
        expectOpen(fieldOf("*../..."), row, col, ".../...");
      expectOpen(fieldOf("*../...", ".@./..."), 0, 1, ".@./...");
      expectOpen(fieldOf("*../...", "..@/..."), 0, 2, "..@/...");
    });

    test("spreads from an empty cell as far as the numbers (10 points)", () => {
      expectOpen(fieldOf("...*."), 0, 0, "@@@..");
      expectOpen(fieldOf(".../.../..*"), 0, 0, "@@@/@@@/@@.");
      expectOpen(fieldOf("..*../..*../..*.."), 2, 4, "...@@/...@@/...@@");
      // Here two empty areas touch only at a corner.
      expectOpen(fieldOf("...*/..../..../*..."), 3, 3, "@@@./@@@@/@@@@/.@@@");
      const empty = Array(8).fill(".".repeat(10)).join("/");
      expectOpen(fieldOf(empty), 4, 5, empty.replaceAll(".", "@"));
    });

    test("spreads by recursion (5 points)", () => {
      expectOpen(fieldOf("...*"), 0, 0, "@@@.");
      expect(Field.prototype.reveal).toUse("recursion");
    });
  });

  describe("status", () => {
    test("tells a game that is won from one that goes on (5 points)", () => {
      expect(fieldOf("*.").status()).toBe("playing");
      expect(fieldOf("*.", ".@").status()).toBe("won");
      expect(fieldOf("..*/.*.", "@@./@.@").status()).toBe("won");
      for (const open of [".@./@.@", "@../@.@", "@@./..@", "@@./@.."])
        expect(fieldOf("..*/.*.", open).status()).toBe("playing");
    });

    test("is lost once a mine is open, whatever else is (5 points)", () => {
      expect(fieldOf("*.", "@.").status()).toBe("lost");
      expect(fieldOf("..*/.*.", ".../.@.").status()).toBe("lost");
      expect(fieldOf("..*/.*.", "@@@/@.@").status()).toBe("lost");
      expect(fieldOf("..*/.*.", "@../...").status()).toBe("playing");
    });
  });

  describe("toString", () => {
    test("shows each kind of cell, with spaces between them (10 points)", () => {
      expect(fieldOf("*.").toString()).toBe("# #");
      expect(fieldOf("*..", "@@@").toString()).toBe("* 1 .");
      expect(fieldOf("*../...").toString()).toBe("# # #\n# # #");
      expect(fieldOf("*.*../.*...", ".@.@@/@@..@").toString()).toBe("# 3 # 1 .\n2 * # # .");
    });
  });
});

describe("loadLevel", () => {
  test("gives the field of a level's file (6 points)", async () => {
    for (const [name, mines] of [
      ["tiny", ".../.../..@"],
      ["easy", "....@/...../...../@...@"],
    ]) {
      const field = await loadLevel(name);
      expect(field).toBeInstanceOf(Field);
      expect(field!.mines).toBeGrid(mines);
    }
  });

  test("gives undefined if there is no such file (4 points)", async () => {
    expect(await loadLevel("tiny")).toBeInstanceOf(Field);
    expect(await loadLevel("huge")).toBeUndefined();
  });
});

describe("main", () => {
  function expectGame(dialogue: string): void {
    restart();
    expect(() => main()).toPrint(transcript(dialogue));
  }

  test("plays a level until it is won or lost (6 points)", () => {
    expectGame(`
      Level: [tiny]
      # # #
      # # #
      # # #
      Row and column: [1 2]
      # # #
      # # 1
      # # #
      Row and column: [0 0]
      . . .
      . 1 1
      . 1 #
      You cleared the field.`);
    expectGame(`
      Level: [easy]
      # # # # #
      # # # # #
      # # # # #
      # # # # #
      Row and column: [3 0]
      # # # # #
      # # # # #
      # # # # #
      * # # # #
      You hit a mine.`);
  });

  test("asks again for a level that is not there (4 points)", () => {
    expectGame(`
      Level: [huge]
      There is no such level.
      Level: [vast]
      There is no such level.
      Level: [tiny]
      # # #
      # # #
      # # #
      Row and column: [2 2]
      # # #
      # # #
      # # *
      You hit a mine.`);
  });
});

// Each of these wraps right code in one bug, and runs your tests on that.
describe("ownTests", () => {
  test("a minesAround that misses the neighbour that is up and to the left (2 points)", () =>
    expect(ownTests).toCatch({
      "Field.minesAround": (right) =>
        function (this: Field, row: number, col: number) {
          return right(row, col) - Number(this.mines[row - 1]?.[col - 1] === true);
        },
    }));

  test("a minesAround that counts the cell itself (2 points)", () =>
    expect(ownTests).toCatch({
      "Field.minesAround": (right) =>
        function (this: Field, row: number, col: number) {
          return right(row, col) + Number(this.mines[row]?.[col] === true);
        },
    }));

  test("a reveal that never spreads (2 points)", () =>
    expect(ownTests).toCatch({
      "Field.reveal": (right) =>
        function (this: Field, row: number, col: number) {
          const before = structuredClone(this.open);
          right(row, col);
          this.open = before.map((cells, r) =>
            cells.map((was, c) => was || (r === row && c === col)),
          );
        },
    }));

  test("a reveal that crashes on a place off the field (2 points)", () =>
    expect(ownTests).toCatch({
      "Field.reveal": (right) =>
        function (this: Field, row: number, col: number) {
          if (this.open[row]?.[col] === undefined) throw new RangeError("There is no such cell.");
          right(row, col);
        },
    }));

  test('a status that never says "lost" (2 points)', () =>
    expect(ownTests).toCatch({
      "Field.status": (right) => () => (right() === "won" ? "won" : "playing"),
    }));
});

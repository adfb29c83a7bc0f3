// Synthetic mistakes, laid out as a learner would, and the whole report that each gets.
import { textOf } from "@gridbook/common";
import { readAssignmentFolder } from "@gridbook/course";
import { gradeDirectly } from "@gridbook/course/direct";
import { firstFailure, leadOf } from "@gridbook/feedback/report";
import path from "node:path";
import { gradeText, ROOT, variant } from "../helpers";

const EACH_CELL =
  "for (let r = 0; r < world.length; r++) {\n  for (let c = 0; c < world[r].length; c++) {";
const AROUND = (last) =>
  `let n = 0;\nfor (let r = cellRow - 1; r ${last} cellRow + 1; r++) {\n  for (let c = cellColumn - 1; c <= cellColumn + 1; c++) {`;

/** The function, its body with ← on the line at fault, and what the lead says of it. */
const LIFE = [
  [
    "isCellLivingInNextGeneration",
    "const table = [false, false, cellCurrentlyLiving, true];\nreturn table[numLivingNeighbors]; ←",
    /`numLivingNeighbors` is 4, and `table` has 4 items/,
  ],
  [
    "isCellLivingInNextGeneration",
    "if (cellCurrentlyLiving) {\n  return 2 <= numLivingNeighbors <= 3; ←\n}\nreturn numLivingNeighbors === 3;",
    /2 <= numLivingNeighbors && /,
  ],
  [
    "isCellLivingInNextGeneration",
    "if (cellCurrentlyLiving = true) { ←\n  return numLivingNeighbors === 2 || numLivingNeighbors === 3;\n}\nreturn numLivingNeighbors === 3;",
    /===/,
  ],
  [
    "clearWorld",
    "for (let r = 0; r < world.lenght; r++) { ←\n  world[r].fill(false);\n}",
    /nothing named `lenght`/,
  ],
  ["clearWorld", `${EACH_CELL}\n    world[r][c] == false; ←\n  }\n}`, /==/],
  [
    "clearWorld",
    "for (const row of world) {\n  for (let c = 0; c <= row.length; c++) { ←\n    row[c] = false;\n  }\n}",
    /every case pass. Look at `c <= row.length`/,
  ],
  [
    "clearWorld",
    "for (let r = 0; r < Config.WORLD_ROWS; r++) {\n  world[r].fill(false); ←\n}",
    /`r` is 2, and `world` has 2 rows/,
  ],
  [
    "clearWorld",
    "const copy = world.map((row) => [...row]);\nfor (const row of copy) {\n  for (let c = 0; c < row.length; c++) {\n    row[c] = false; ←\n  }\n}",
    /writes into a copy of the array/,
  ],
  [
    "numNeighborsAlive",
    `${AROUND("<").replace("r++) {", "r++) { ←")}\n    if ((r !== cellRow || c !== cellColumn) && isNeighborAlive(world, r, c)) n++;\n  }\n}\nreturn n;`,
    /every case pass. Look at `r < cellRow \+ 1`/,
  ],
  [
    "numNeighborsAlive",
    `${AROUND("<=")}\n    if (isNeighborAlive(r, c)) n++; ←\n  }\n}\nreturn n;`,
    /calls `isNeighborAlive` with `world` = 0/,
  ],
  [
    "nextGeneration",
    "let c = 0;\nwhile (c < 1) { ←\n  numNeighborsAlive(currentWorld, 0, c);\n}",
    /`c` is 0 on every turn/,
  ],
  [
    "createNewWorld",
    "const world = Array(numRows).fill([]); ←\nfor (const row of world) {\n  for (let c = 0; c < numColumns; c++) row.push(false);\n}\nreturn world;",
    /one and the same array/,
  ],
];
const LIGHTS = [
  [
    "isSolution",
    "for (const row of board) {\n  return !row.includes(true); ←\n}",
    /never gets to a second turn/,
  ],
  ["toggleOneLight", "if (isOnBoard(row, col)); ←\n  board[row][col] = !board[row][col];", /;/],
  [
    "initBoard",
    "const k = new Random().nextInt(SIZE * SIZE - 1) | 1;\ntoggleLights(board, k / SIZE, k % SIZE); ←",
    /`row` = \d\.\d+/,
  ],
  [
    "readInt",
    "while (!input.hasNextInt()) input.next();\nconst n = input.nextInt();\ninput.next(); ←\nreturn n;",
    /alone makes every case pass/,
  ],
  [
    "printBoard",
    'println("     1  2  3  4");\nfor (let r = 0; r < SIZE; r++) {\n  const label = r * 1; ←\n  println("  " + label + board[r].map((on) => (on ? "  @" : "  .")).join(""));\n}\nprintln("-".repeat(15));',
    /Look at `r \* 1`/,
  ],
  [
    "printBoard",
    'print("   ");\nfor (let c = 1; c > SIZE; c++) print("  " + c); ←\nprintln();\nboard.forEach((row, r) => println("  " + (r + 1) + row.map((on) => (on ? "  @" : "  .")).join("")));\nprintln("-".repeat(15));',
    /Look at `c > SIZE`/,
  ],
  [
    "isSolution",
    "for (let r = 0; r <= SIZE; r++) { ←\n  if (board[r].includes(true)) return false;\n}\nreturn true;",
    /every case pass. Look at `r <= SIZE`/,
  ],
  [
    "toggleOneLight",
    "function fits(n) {\n  return n >= 0 && n <= SIZE; ←\n}\nif (fits(row) && col >= 0 && col < SIZE) {\n  board[row][col] = !board[row][col];\n}",
    /every case pass. Look at `n <= SIZE`/,
  ],
];

const CASES = [
  ...LIFE.map((row) => ["game-of-life", ...row]),
  ...LIGHTS.map((row) => ["lights-out", ...row]),
].map(([slug, name, body, wording]) => {
  const marked = variant({ [name]: body }, slug);
  const line = marked.split("\n").findIndex((text) => text.endsWith("←")) + 1;
  return { slug, name, line, wording, source: marked.replace(" ←", "") };
});

test.each(CASES)("$name: the lead says $wording", async ({ slug, name, line, wording, source }) => {
  const folder = readAssignmentFolder(path.join(ROOT, "assignments", slug));
  const task = { folder, source, file: "", seed: 1, only: name, explains: "first" };
  const lead = leadOf(firstFailure(await gradeDirectly(task)).check);
  expect([lead?.at.line, textOf(lead)]).toEqual([line, expect.stringMatching(wording)]);
});

test("a missing return is told, and no line is blamed", async () => {
  const folder = readAssignmentFolder(path.join(ROOT, "assignments/lights-out"));
  const source = variant({
    isSolution: "for (const row of board) if (row.includes(true)) return false;",
  });
  const task = { folder, source, file: "", seed: 1, only: "isSolution", explains: "first" };
  const { check } = firstFailure(await gradeDirectly(task));
  expect([leadOf(check), textOf(check.clues[0])]).toEqual([
    undefined,
    expect.stringContaining("without reaching a return"),
  ]);
});

test.each([5, 8, 9, 10].map((index) => CASES[index]))(
  "the whole report on $name, where the lead says $wording",
  ({ slug, name, source }) => {
    const { stdout } = gradeText(source, ["--only", name], { slug });
    expect(stdout.replace(/\nScore[^]*/, "")).toMatchSnapshot();
  },
);

// Synthetic, model-labelled answers: mistakes with the points that they lose, and other right ways.
import type { Variant } from "@gridbook/grader";

const OFFSETS = "for (let r = row - 1; r <= row + 1; r++) for (let c = col - 1; c <= col + 1; c++)";
const GUARD = "if (this.open[row]?.[col] !== false) return; this.open[row][col] = true;";
const STOP = "if (this.mines[row][col] || this.minesAround(row, col) > 0) return;";
const PATH = "`${__dirname}/levels/${name}.txt`";
const TESTS = 'import { Field } from "./field";\n';

const mistake = (name: string, unit: string, body: string): Variant => ({
  name,
  bodies: { [unit]: body },
  loses: [unit],
});

const loading = (args: string): string =>
  `try {\nconst text = await readFile(${args});\nreturn new Field(text);\n} catch { return undefined; }`;

const gameWith = (load: string, play: string): string => `const input = new Scanner();
${load}
println(field.toString());
while (field.status() === "playing") {
  print("Row and column: ");
  const row = input.nextInt(), col = input.nextInt();
  ${play}
  println(field.toString());
}
println(field.status() === "won" ? "You cleared the field." : "You hit a mine.");`;

const ASKING = `let field;
while (!field) {
  print("Level: ");
  field = await loadLevel(input.next());
  if (!field) println("There is no such level.");
}`;

const MISTAKES: Variant[] = [
  mistake(
    "keeps the empty last line",
    "Field.constructor",
    `this.mines = level.split("\\n").map((line) => [...line].map((sign) => sign === "*"));
this.open = this.mines.map((cells) => cells.map(() => false));`,
  ),
  mistake(
    "every row of open is one array",
    "Field.constructor",
    `this.mines = level.trim().split("\\n").map((line) => [...line].map((sign) => sign === "*"));
this.open = Array(this.mines.length).fill(Array(this.mines[0].length).fill(false));`,
  ),
  mistake(
    "counts itself",
    "Field.minesAround",
    `let n = 0;\n${OFFSETS}\nif (this.mines[r]?.[c]) n++;\nreturn n;`,
  ),
  mistake(
    "looks off the field",
    "Field.minesAround",
    `let n = 0;\n${OFFSETS}\nif (this.mines[r][c] && (r !== row || c !== col)) n++;\nreturn n;`,
  ),
  mistake(
    "skips its own row and column",
    "Field.minesAround",
    `let n = 0;\n${OFFSETS}\nif (r !== row && c !== col && this.mines[r]?.[c]) n++;\nreturn n;`,
  ),
  mistake(
    "reveals open cells again",
    "Field.reveal",
    `if (this.open[row]?.[col] === undefined) return;\nthis.open[row][col] = true;\n${STOP}\n${OFFSETS} this.reveal(r, c);`,
  ),
  mistake(
    "spreads four ways",
    "Field.reveal",
    `${GUARD}\n${STOP}\nthis.reveal(row - 1, col); this.reveal(row + 1, col); this.reveal(row, col - 1); this.reveal(row, col + 1);`,
  ),
  mistake(
    "spreads from a mine",
    "Field.reveal",
    `${GUARD}\nif (this.minesAround(row, col) > 0) return;\n${OFFSETS} this.reveal(r, c);`,
  ),
  mistake("forgets this", "Field.reveal", `${GUARD}\n${STOP}\n${OFFSETS} reveal(r, c);`),
  mistake(
    "spreads with a list, and no recursion",
    "Field.reveal",
    `const todo = [[row, col]];
for (const [row, col] of todo) {
  ${GUARD.replace("return", "continue")}
  ${STOP.replace("return", "continue")}
  ${OFFSETS} todo.push([r, c]);
}`,
  ),
  mistake(
    "answers at the first closed cell",
    "Field.status",
    `for (let r = 0; r < this.mines.length; r++) for (let c = 0; c < this.mines[r].length; c++) {
  if (this.mines[r][c] && this.open[r][c]) return "lost";
  if (!this.mines[r][c] && !this.open[r][c]) return "playing";
}
return "won";`,
  ),
  mistake(
    "shows a 0",
    "Field.toString",
    `return this.mines.map((cells, r) => cells.map((mine, c) =>
  !this.open[r][c] ? "#" : mine ? "*" : this.minesAround(r, c)).join(" ")).join("\\n");`,
  ),
  {
    name: "shows a 0, by a helper with the name of the reference's",
    bodies: {
      "Field.signAt":
        'return !this.open[row][col] ? "#" : this.mines[row][col] ? "*" : `${this.minesAround(row, col)}`;',
    },
    loses: ["Field.toString"],
  },
  mistake(
    "does not wait for the file",
    "loadLevel",
    `try {\nconst text = readFile(${PATH}, "utf8");\nreturn new Field(text);\n} catch { return undefined; }`,
  ),
  mistake("forgets the file's ending", "loadLevel", loading(PATH.replace(".txt", "") + ', "utf8"')),
  mistake("reads bytes", "loadLevel", loading(PATH)),
  mistake(
    "ends with a line break",
    "Field.toString",
    `return this.mines.map((cells, r) => cells.map((_, c) => this.signAt(r, c)).join(" ") + "\\n").join("");`,
  ),
  mistake("lets the error out", "loadLevel", `return new Field(await readFile(${PATH}, "utf8"));`),
  mistake(
    "does not wait for the level",
    "main",
    gameWith(ASKING.replace("await ", ""), "field.reveal(row, col);"),
  ),
  mistake("swaps row and column", "main", gameWith(ASKING, "field.reveal(col, row);")),
  mistake(
    "asks only twice",
    "main",
    gameWith(
      ASKING.replace("while (!field)", "for (let n = 0; n < 2 && !field; n++)"),
      "field.reveal(row, col);",
    ),
  ),
  {
    name: "a test that is wrong, and one that catches too little",
    files: {
      "field.spec.ts": `${TESTS}test("wrong", () => expect(new Field("*.").minesAround(0, 0)).toBe(1));
test("closed", () => expect(new Field(".*").toString()).toBe("# #"));`,
    },
    loses: ["ownTests"],
  },
];

const RIGHT_ANSWERS: Variant[] = [
  {
    name: "loops over offsets, and recursion in a helper",
    bodies: {
      "Field.minesAround": `let n = 0;\n${OFFSETS}\nif (this.mines[r]?.[c]) n++;\nreturn this.mines[row][col] ? n - 1 : n;`,
      "Field.reveal": `const flood = (row: number, col: number): void => {\n${GUARD}\n${STOP}\n${OFFSETS} flood(r, c);\n};\nflood(row, col);`,
    },
  },
  {
    name: "forEach, with debugging prints",
    bodies: {
      "Field.reveal": `console.log(row, col);\n${GUARD}\n${STOP}\n[-1, 0, 1].forEach((down) => [-1, 0, 1].forEach((across) => this.reveal(row + down, col + across)));`,
    },
  },
  {
    name: "prints the error that it catches",
    bodies: {
      loadLevel: loading(`${PATH}, "utf8"`).replace(
        "catch {",
        "catch (error) { console.log(error);",
      ),
    },
  },
  {
    name: "then and catch, and one place that asks",
    bodies: {
      loadLevel:
        'return readFile(`levels/${name}.txt`, "utf8").then((text) => new Field(text), () => undefined);',
      main: gameWith(ASKING, "field.reveal(row, col);"),
    },
  },
  {
    name: "one test for every bug, beside an endless one",
    files: {
      "field.spec.ts": `${TESTS}test("endless", () => { while (true); });
test("a game", () => {
  const field = new Field("*...\\n....");
  expect([field.minesAround(0, 0), field.minesAround(1, 1)]).toEqual([0, 1]);
  field.reveal(0, 3);
  field.reveal(-1, 0);
  field.reveal(0, 0);
  expect([String(field), field.status()]).toEqual(["* 1 . .\\n# 1 . .", "lost"]);
});`,
    },
  },
];

export default [...MISTAKES, ...RIGHT_ANSWERS];

export const allowedMutants = {
  "A function that returns nothing gives undefined": ["loadLevel: { return undefined; } => {}"],
  "One more place that is off the field changes nothing": [
    'neighboursOf: [] => ["Stryker was here"]',
  ],
};

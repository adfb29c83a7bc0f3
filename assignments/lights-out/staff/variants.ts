// Synthetic submissions, written by models. `pnpm verify` holds the checks to what each declares.
import type { Variant } from "@gridbook/grader";

const wrong = (fn: string, name: string, body: string, hint?: string): Variant => ({
  name: `${fn} ${name}`,
  bodies: { [fn]: body },
  loses: [fn],
  hint,
});

const FLIP = "board[row][col] = !board[row][col];";
const EACH_LIGHT = "for (let r = 0; r < SIZE; r++) for (let c = 0; c < SIZE; c++)";
const flips = (offsets: string, at = "row + dr, col + dc"): string =>
  `for (const [dr, dc] of [${offsets}]) toggleOneLight(board, ${at});`;
const ARMS = "[-1, 0], [1, 0], [0, -1], [0, 1]";
const CROSS = `[0, 0], ${ARMS}`;
const scramble = (place: string, random = "new Random()"): string =>
  `const random = ${random}; for (let i = 0; i < 7; i++) toggleLights(board, ${place});`;
const ANYWHERE = "random.nextInt(SIZE), random.nextInt(SIZE)";

function printer({ width = 3, first = 1, cell = "board[r][c]", rule = 15 } = {}): string {
  return `
    const line = (items) => console.log(items.map((item) => String(item).padStart(${width})).join(""));
    line(["", ...[0, 1, 2, 3].map((c) => c + ${first})]);
    for (let r = 0; r < 4; r++) line([r + ${first}, ...[0, 1, 2, 3].map((c) => (${cell} ? "@" : "."))]);
    console.log("-".repeat(${rule}));`;
}

const BANNER = 'println("Turn off all of the lights. (. = off, @ == on).");';

function player({
  setUp = `initBoard(board); ${BANNER}`,
  ask = 'print("Enter row and column: "); const row = readInt(input), col = readInt(input);',
  press = "toggleLights(board, row - 1, col - 1);",
  moves = "0",
  last = "printBoard(board);",
  end = 'println("You solved the puzzle in " + moves + " moves.");',
} = {}): string {
  return `
    const input = new Scanner(), board = createDarkBoard();
    let moves = ${moves};
    ${setUp}
    while (!isSolution(board)) { printBoard(board); ${ask} ${press} moves++; }
    ${last} ${end}`;
}

const METHODS: [name: string, params: string, body: string][] = [
  ["toggleOneLight", "board, row, col", `if (isOnBoard(row, col)) ${FLIP}`],
  ["toggleLights", "board, row, col", flips(CROSS)],
  ["initBoard", "board", `do { ${scramble(ANYWHERE)} } while (isSolution(board));`],
];

/** Three functions as methods, which call each other through `via`. */
function asMethods(
  holder: "static" | "object" | "instance",
  via: string,
  exported: (name: string, params: string) => string,
  bodies: Record<string, string> = {},
): Pick<Variant, "declarations"> {
  const methods = METHODS.map(([name, params, body]) => {
    const code = (bodies[name] ?? body).replace(/toggle\w+/g, `${via}.$&`);
    return `${holder === "static" ? "static " : ""}${name}(${params}) { ${code} }`;
  });
  const declarations = Object.fromEntries(
    METHODS.map(([name, params]) => [name, `export ${exported(name, params)}`]),
  );
  const owner = {
    static: `class LightsOut { ${methods.join("\n")} }`,
    object: `const game = { ${methods.join(",\n")} };`,
    instance: `class Game { ${methods.join("\n")} } const game = new Game();`,
  }[holder];
  declarations.toggleOneLight = `${owner}\n${declarations.toggleOneLight}`;
  return { declarations };
}

const aliased = (name: string): string => `const ${name} = LightsOut.${name};`;
const asking = (reads: string): string =>
  player({ ask: `print("Enter row and column: "); ${reads}` });
const READ_MOVE = "let row = readInt(input), col = readInt(input);";
const IS_OFF = "!isOnBoard(row - 1, col - 1)";

const MISTAKES: Variant[] = [
  {
    name: "toggleOneLight, a static method, has no bounds check",
    ...asMethods("static", "LightsOut", aliased, { toggleOneLight: FLIP }),
    loses: ["toggleOneLight"],
  },
  wrong("toggleOneLight", "has no bounds check", FLIP),
  wrong("toggleOneLight", "checks only the column", `if (col >= 0 && col < SIZE) ${FLIP}`),
  wrong(
    "toggleOneLight",
    "lets row 4 through",
    `if (row >= 0 && row <= SIZE && col >= 0 && col < SIZE) ${FLIP}`,
  ),
  wrong(
    "toggleOneLight",
    "guards the read but still writes",
    "if (board[row]) board[row][col] = !(isOnBoard(row, col) && board[row][col]);",
  ),
  wrong(
    "toggleOneLight",
    "writes to index -1",
    `if (row >= 0 && row < SIZE && col < SIZE) ${FLIP}`,
  ),
  wrong(
    "toggleOneLight",
    "lets column 4 through",
    `if (row >= 0 && row < SIZE && col >= 0 && col <= SIZE) ${FLIP}`,
  ),
  wrong(
    "toggleOneLight",
    "refuses only the nearest ring",
    `if (![row, col].some((n) => n === -1 || n === 4)) ${FLIP}`,
  ),
  wrong(
    "toggleOneLight",
    "counts from 1",
    `row--; col--; if (isOnBoard(row, col)) ${FLIP}`,
    "counts-from-one",
  ),
  wrong(
    "toggleOneLight",
    "swaps row and column",
    "if (isOnBoard(row, col)) board[col][row] = !board[col][row];",
  ),
  wrong(
    "toggleOneLight",
    "undoes itself",
    "if (!isOnBoard(row, col)) return; if (board[row][col]) board[row][col] = false; if (!board[row][col]) board[row][col] = true;",
  ),
  wrong(
    "toggleOneLight",
    "refuses index 0",
    `if (row > 0 && col > 0 && row < SIZE && col < SIZE) ${FLIP}`,
  ),
  wrong("toggleOneLight", "stores numbers", "if (isOnBoard(row, col)) board[row][col] ^= 1;"),
  wrong("toggleOneLight", "wraps round", `row &= 3; col &= 3; ${FLIP}`),
  wrong("toggleOneLight", "never ends", "while (true) {}"),

  wrong("toggleLights", "leaves out the centre", flips(ARMS), "no-centre"),
  wrong("toggleLights", "flips the centre twice", flips(`[0, 0], ${CROSS}`), "no-centre"),
  wrong(
    "toggleLights",
    "flips diagonals too",
    flips(`${CROSS}, [1, 1], [1, -1], [-1, 1], [-1, -1]`),
    "diagonals",
  ),
  wrong("toggleLights", "swaps row and column", flips(CROSS, "col + dc, row + dr")),
  wrong(
    "toggleLights",
    "wraps round",
    flips(CROSS, "(row + dr + 4) % 4, (col + dc + 4) % 4"),
    "press-wraps",
  ),
  wrong("toggleLights", "forgets one arm", flips("[0, 0], [-1, 0], [1, 0], [0, 1]")),
  wrong(
    "toggleLights",
    "does without toggleOneLight",
    `${EACH_LIGHT} if (Math.abs(r - row) + Math.abs(c - col) < 2) board[r][c] = !board[r][c];`,
    "flips-directly",
  ),
  wrong("toggleLights", "flips the centre by itself", FLIP + flips(ARMS), "flips-directly"),

  wrong("isSolution", "tests for all on", "return board.flat().every((light) => light);"),
  wrong("isSolution", "is reversed", "return board.flat().includes(true);"),
  wrong(
    "isSolution",
    "returns after the first row",
    "for (const row of board) return !row.includes(true);",
  ),
  wrong(
    "isSolution",
    "returns after the first light",
    `${EACH_LIGHT} if (board[r][c]) return false; else return true;`,
  ),
  wrong(
    "isSolution",
    "returns only inside forEach",
    "board.forEach((row) => { return !row.includes(true); });",
  ),
  wrong(
    "isSolution",
    "returns true after forEach",
    "board.flat().forEach((light) => { if (light) return false; }); return true;",
  ),
  wrong(
    "isSolution",
    "misses the last column",
    "return board.every((row) => !row.slice(0, 3).includes(true));",
  ),
  wrong(
    "isSolution",
    "counts by parity",
    "return board.flat().reduce((dark, light) => dark !== light, true);",
  ),
  wrong(
    "isSolution",
    "clears the board",
    "const dark = !board.flat().includes(true); for (const row of board) row.fill(false); return dark;",
  ),
  wrong("isSolution", "looks for true among the rows", "return !board.includes(true);"),
  wrong(
    "isSolution",
    "assigns in its test",
    `${EACH_LIGHT} if ((board[r][c] = true)) return false; return true;`,
  ),
  {
    ...wrong(
      "isSolution",
      "keeps its count between calls",
      `${EACH_LIGHT} if (board[r][c]) lit++; return lit === 0;`,
      "remembers",
    ),
    extra: "let lit = 0;",
  },

  wrong(
    "initBoard",
    "lights five single cells",
    `const random = new Random(); for (let i = 0; i < 5; i++) toggleOneLight(board, ${ANYWHERE});`,
    "unsolvable",
  ),
  wrong(
    "initBoard",
    "tosses a coin for each cell",
    `${EACH_LIGHT} board[r][c] = Math.random() < 0.5;`,
    "unsolvable",
  ),
  wrong("initBoard", "presses at fractions", scramble("Math.random() * 4, Math.random() * 4")),
  wrong(
    "initBoard",
    "draws from 1 to 4",
    scramble("random.nextInt(4) + 1, random.nextInt(4) + 1"),
    "presses-outside",
  ),
  wrong("initBoard", "draws from 0 to 2", scramble("random.nextInt(3), random.nextInt(3)")),
  wrong(
    "initBoard",
    "uses one number twice",
    "for (let i = 0; i < 5; i++) { const n = new Random().nextInt(4); toggleLights(board, n, n); }",
  ),
  wrong("initBoard", "reseeds on every call", scramble(ANYWHERE, "new Random(7)"), "same-puzzle"),
  wrong("initBoard", "is mostly dark", `if (Math.random() < 0.25) { ${scramble(ANYWHERE)} }`),
  {
    name: "initBoard is empty, and main scrambles",
    bodies: {
      initBoard: "",
      main: player({ setUp: `initBoard(board); ${scramble(ANYWHERE)} ${BANNER}` }),
    },
    loses: ["initBoard", "main"],
  },

  wrong("printBoard", "has fields of four", printer({ width: 4 }), "spacing"),
  wrong("printBoard", "has no rule", printer({ rule: 0 })),
  wrong("printBoard", "has a short rule", printer({ rule: 14 })),
  wrong("printBoard", "labels from 0", printer({ first: 0 })),
  wrong("printBoard", "prints columns as rows", printer({ cell: "board[c][r]" })),
  wrong("printBoard", "swaps the symbols", printer({ cell: "!board[r][c]" })),
  wrong(
    "printBoard",
    "ends the line after each light",
    `${EACH_LIGHT} console.log(board[r][c] ? "@" : ".");`,
  ),

  wrong(
    "readInt",
    "drops the result of its retry",
    "if (input.hasNextInt()) return input.nextInt(); input.next(); readInt(input);",
  ),
  {
    ...wrong(
      "readInt",
      "has a Scanner of its own",
      "while (!keys.hasNextInt()) keys.next(); return keys.nextInt();",
    ),
    extra: "const keys = new Scanner();",
  },
  wrong("readInt", "does not check first", "return input.nextInt();"),
  wrong(
    "readInt",
    "skips only one bad token",
    "if (!input.hasNextInt()) input.next(); return input.nextInt();",
  ),
  wrong(
    "readInt",
    "never consumes the bad token",
    "while (!input.hasNextInt()) {} return input.nextInt();",
    "token-not-consumed",
  ),
  wrong(
    "readInt",
    "complains for ever",
    'while (!input.hasNextInt()) println("Try again"); return input.nextInt();',
    "token-not-consumed",
  ),
  wrong(
    "readInt",
    "uses parseInt",
    "for (;;) { const n = parseInt(input.next()); if (!isNaN(n)) return n; }",
    "loose-number",
  ),
  wrong(
    "readInt",
    "uses Number",
    "for (;;) { const n = Number(input.next()); if (Number.isInteger(n)) return n; }",
    "loose-number",
  ),
  wrong(
    "readInt",
    "returns text",
    "while (!input.hasNextInt()) input.next(); return input.next();",
  ),
  wrong(
    "readInt",
    "drops the rest of the line",
    "while (!input.hasNextInt()) input.next(); const n = input.nextInt(); input.nextLine(); return n;",
    "drops-line",
  ),
  wrong(
    "readInt",
    "wants a number on the board",
    "for (;;) { while (!input.hasNextInt()) input.next(); const n = input.nextInt(); if (n >= 1 && n <= 4) return n; }",
    "range-checked",
  ),

  wrong("main", "calls nextInt", asking("const row = input.nextInt(), col = input.nextInt();")),
  wrong(
    "main",
    "calls nextInt for the row",
    asking("const row = input.nextInt(), col = readInt(input);"),
  ),
  wrong(
    "main",
    "calls nextInt for the column",
    asking("const row = readInt(input), col = input.nextInt();"),
  ),
  wrong(
    "main",
    "skips only one line of words",
    asking(
      "const read = () => { if (!input.hasNextInt()) { input.next(); input.nextLine(); } return input.nextInt(); }; const row = read(), col = read();",
    ),
  ),
  wrong("main", "gives up on a word", asking(`if (!input.hasNextInt()) return; ${READ_MOVE}`)),
  wrong(
    "main",
    "takes a word for 1",
    asking("const row = Number(input.next()) || 1, col = Number(input.next()) || 1;"),
  ),
  wrong("main", "drops a minus sign from the column", asking(`${READ_MOVE} col = Math.abs(col);`)),
  wrong(
    "main",
    "reads only the first digit",
    asking(`${READ_MOVE} if (row > 9) [row, col] = [+String(row)[0], +String(col)[0]];`),
  ),
  wrong("main", "gives up on a negative column", asking(`${READ_MOVE} if (col < 0) return;`)),
  wrong(
    "main",
    "asks again only once",
    asking(
      `${READ_MOVE} if (${IS_OFF}) { row = readInt(input); col = readInt(input); } board[row - 1].length;`,
    ),
  ),
  wrong(
    "main",
    "repeats its last press after a far move",
    `let last; ${player({ press: `if (!(${IS_OFF})) last = [row - 1, col - 1]; if (last) toggleLights(board, ...last);` })}`,
  ),
  wrong("main", "counts afresh after a far move", asking(`${READ_MOVE} if (${IS_OFF}) moves = 0;`)),
  wrong("main", "stops after 15 moves", player().replace("!isSolution(board)", "$& && moves < 15")),
  wrong(
    "main",
    "asks twice",
    player({
      ask: 'print("Enter row: "); const row = readInt(input); print("Enter column: "); const col = readInt(input);',
    }),
  ),
  wrong(
    "main",
    "forgets to subtract 1",
    player({ press: "toggleLights(board, row, col);" }),
    "no-minus-one",
  ),
  wrong(
    "main",
    "reads the column first",
    player({ press: "toggleLights(board, col - 1, row - 1);" }),
  ),
  wrong(
    "main",
    "starts from a lit board",
    player({ setUp: `for (const row of board) row.fill(true); initBoard(board); ${BANNER}` }),
  ),
  wrong("main", "loops while solved", player().replace("!isSolution", "isSolution")),
  wrong("main", "omits the last board", player({ last: "" })),
  wrong("main", "counts from 1", player({ moves: "1" })),
  wrong(
    "main",
    "repeats the banner",
    player({ press: `toggleLights(board, row - 1, col - 1); ${BANNER}` }),
  ),
  wrong(
    "main",
    "clamps a far move",
    player({ press: "toggleLights(board, Math.min(row, 4) - 1, Math.min(col, 4) - 1);" }),
  ),
  wrong(
    "main",
    "always says 2 moves",
    player({ end: 'println("You solved the puzzle in 2 moves.");' }),
  ),

  {
    name: "toggleLights makes up for a toggleOneLight that counts from 1, and isSolution is wrong too",
    bodies: {
      toggleOneLight: `row--; col--; if (isOnBoard(row, col)) ${FLIP}`,
      toggleLights: flips(CROSS, "row + dr + 1, col + dc + 1"),
      isSolution: "return 0;",
    },
    loses: ["toggleOneLight", "isSolution"],
    hint: "counts-from-one",
  },
];

/** Laid out as a learner would, and with no hint unless one is true of them. */
const SLIPS: Variant[] = [
  wrong(
    "toggleOneLight",
    "flips a copy",
    `if (isOnBoard(row, col)) {
       let light = board[row][col];
       light = !light;
     }`,
  ),
  wrong(
    "toggleOneLight",
    "flips a copy of the row",
    `if (isOnBoard(row, col)) {
       const lights = [...board[row]];
       lights[col] = !lights[col];
     }`,
  ),
  wrong(
    "toggleOneLight",
    "has the wrong guard",
    `if (row >= 0 || row < SIZE || col >= 0 || col < SIZE) {
       board[row][col] = !board[row][col];
     }`,
  ),
  wrong(
    "toggleLights",
    "lets a flat index spill into the next row",
    `const centre = row * SIZE + col;
     for (const step of [0, -SIZE, SIZE, -1, 1]) {
       const index = centre + step;
       toggleOneLight(board, Math.floor(index / SIZE), index % SIZE);
     }`,
  ),
  wrong(
    "isSolution",
    "has no final return",
    `for (const lights of board) {
       for (const isOn of lights) {
         if (isOn) {
           return false;
         }
       }
     }`,
  ),
  wrong(
    "isSolution",
    "never returns its answer",
    `let isDark = true;
     for (const lights of board) {
       for (const isOn of lights) {
         if (isOn) {
           isDark = false;
         }
       }
     }`,
  ),
  wrong(
    "isSolution",
    "returns true inside its outer loop",
    `for (const lights of board) {
       for (const isOn of lights) {
         if (isOn) {
           return false;
         }
       }
       return true;
     }`,
  ),
  wrong(
    "isSolution",
    "has a semicolon after its if",
    `for (const lights of board) {
       for (const isOn of lights) {
         if (isOn); {
           return false;
         }
       }
     }
     return true;`,
  ),
  wrong(
    "initBoard",
    "divides without rounding",
    `const random = new Random();
     while (isSolution(board)) {
       for (let press = 0; press < SCRAMBLE_PRESSES; press++) {
         const k = random.nextInt(SIZE * SIZE);
         toggleLights(board, k / SIZE, k % SIZE);
       }
     }`,
  ),
  wrong(
    "readInt",
    "reads once too often",
    `while (!input.hasNextInt()) {
       input.next();
     }
     input.nextInt();
     return input.nextInt();`,
  ),
  wrong(
    "main",
    "never calls initBoard",
    `const input = new Scanner();
     const board = createDarkBoard();
     ${BANNER}
     let moves = 0;
     while (!isSolution(board)) {
       printBoard(board);
       print("Enter row and column: ");
       const row = readInt(input) - 1;
       const col = readInt(input) - 1;
       toggleLights(board, row, col);
       moves++;
     }
     printBoard(board);
     println("You solved the puzzle in " + moves + " moves.");`,
    "never-scrambles",
  ),
];

const RIGHT_ANSWERS: Variant[] = [
  {
    name: "arrow functions, exported at the end",
    declarations: {
      toggleOneLight: `const toggleOneLight = (board, row, col) => { if (board[row]?.[col] !== undefined) ${FLIP} }`,
      isSolution:
        "export const isSolution = (board: boolean[][]) => board.every((row) => row.every((on) => !on));",
    },
    extra: "export { toggleOneLight };",
  },
  {
    name: "replaces the row",
    bodies: {
      toggleOneLight:
        "if (row in board) board[row] = board[row].map((on, c) => (c === col ? !on : on));",
    },
  },
  {
    name: "guards in toggleLights too",
    bodies: {
      toggleLights: `${EACH_LIGHT} if (Math.abs(r - row) + Math.abs(c - col) < 2) toggleOneLight(board, r, c);`,
    },
  },
  {
    name: "flips the centre three times",
    bodies: { toggleLights: flips(`[0, 0], [0, 0], ${CROSS}`) },
  },
  {
    name: "one press",
    bodies: {
      initBoard:
        "toggleLights(board, Math.floor(Math.random() * 4), Math.floor(Math.random() * 4));",
    },
  },
  {
    name: "dark half of the time",
    bodies: {
      initBoard:
        "if (Math.random() < 0.5) toggleLights(board, Math.round(Math.random() * 3), Math.round(Math.random() * 3));",
    },
  },
  {
    name: "a coin for each press",
    bodies: {
      initBoard: `${EACH_LIGHT} if (new Random().nextBoolean()) toggleLights(board, r, c);`,
    },
  },
  {
    name: "a hundred presses, seeded by the clock",
    bodies: {
      initBoard: `const random = new Random(Date.now()); for (let i = 0; i < 100; i++) toggleLights(board, ${ANYWHERE});`,
    },
  },
  {
    name: "one seeded generator for the file",
    bodies: { initBoard: scramble(ANYWHERE, "shared") },
    extra: "const shared = new Random(42);",
  },
  {
    name: "console.log, and plain wording",
    bodies: {
      printBoard: printer(),
      main: player({ end: 'console.log("you solved the puzzle in %d moves", moves);' }),
    },
  },
  {
    name: "skips whole lines, catching errors",
    bodies: {
      readInt:
        'for (;;) { try { return input.nextInt(); } catch { input.nextLine(); console.log("No."); } }',
    },
  },
  {
    name: "recursive readInt",
    bodies: {
      readInt:
        "if (input.hasNextInt()) return input.nextInt(); input.next(); return readInt(input);",
    },
  },
  {
    name: "reads by line, closes the scanner and exits",
    bodies: {
      main:
        player({
          ask: 'println("Enter row and column:"); const [row, col] = input.nextLine().split(" ").map(Number);',
          last: "input.close(); println(); printBoard(board);",
        }) + "process.exit(0);",
    },
  },
  {
    name: "starts the move again after a word, and counts only presses",
    bodies: {
      main: asking(
        `const next = () => (input.hasNextInt() ? input.nextInt() : void input.nextLine()); const row = readInt(input), col = next(); if (${IS_OFF}) continue;`,
      ),
    },
  },
  {
    name: "a class, an enum and type errors",
    bodies: {
      isSolution: "const lit: string = new Counter(board).count(); return lit === Light.Off;",
    },
    extra:
      "enum Light { Off, On } class Counter { constructor(private board: number) {} count() { return this.board.flat().filter(Boolean).length; } }",
  },
  { name: "static methods", ...asMethods("static", "LightsOut", aliased) },
  {
    name: "methods taken out of an object",
    ...asMethods("object", "game", (name) => `const { ${name} } = game;`),
  },
  {
    name: "bound methods",
    ...asMethods("instance", "this", (name) => `const ${name} = game.${name}.bind(game);`),
  },
  {
    name: "methods behind wrappers",
    ...asMethods(
      "instance",
      "this",
      (name, params) => `function ${name}(${params}) { game.${name}(${params}); }`,
    ),
  },
  {
    name: "debugging prints, and a call to main",
    bodies: {
      toggleLights: `console.log("press", row, col, board); printBoard(board); ${flips(CROSS)}`,
    },
    extra: "const trial = createDarkBoard(); initBoard(trial); printBoard(trial); main([]);",
  },
];

export default [...MISTAKES, ...SLIPS, ...RIGHT_ANSWERS];

export const allowedMutants = {
  "initBoard may press any number of times": [
    "initBoard: press < SCRAMBLE_PRESSES => press <= SCRAMBLE_PRESSES",
  ],
  "A move far off the board may get any message or none, and may be counted": [
    "main: `Rows and columns go from 1 to ${SIZE}. Try again.` => ``",
    "main: { println(`Rows and columns go from 1 to ${SIZE}. Try again.`); } => {}",
    "main: isOnBoard(row, col) => true",
  ],
  '"1 moves." passes': ["main: moves === 1 => false"],
};

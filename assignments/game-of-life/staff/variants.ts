// Synthetic submissions, written by models. `pnpm verify` holds the checks to what each declares.
import type { Variant } from "@gridbook/grader";

const wrong = (fn: string, name: string, body: string, hint?: string): Variant => ({
  name: `${fn} ${name}`,
  bodies: { [fn]: body },
  loses: [fn],
  hint,
});

const RULE = "isCellLivingInNextGeneration";
const each = (
  world = "world",
  rows = `${world}.length`,
  cols = `${world}[0].length`,
  from = 0,
): string => `for (let r = ${from}; r < ${rows}; r++) for (let c = ${from}; c < ${cols}; c++)`;
const EACH = each();
const EACH_CONFIG = each("world", "Config.WORLD_ROWS", "Config.WORLD_COLUMNS");
const EACH_SQUARE = each("world", "world.length", "world.length");
const EACH_CURRENT = each("currentWorld");
const set = (cells: string, at = "[r][c]"): string =>
  `for (const [r, c] of [${cells}]) world${at} = true;`;
const GLIDER = "[1, 1], [2, 2], [2, 3], [3, 1], [3, 2]";
const BOAT = "[1, 1], [1, 2], [2, 1], [2, 3], [3, 2]";
const rule = (test: string): string =>
  `const n = numLivingNeighbors, alive = cellCurrentlyLiving; ${test}`;
const lookup = (code: string): string =>
  `const r = neighborCellRow, c = neighborCellColumn; ${code}`;
const count = (
  test: string,
  cell = "isNeighborAlive(world, cellRow + dr, cellColumn + dc)",
  start = 0,
): string =>
  `let n = ${start}; for (const dr of [-1, 0, 1]) for (const dc of [-1, 0, 1]) if ((${test}) && ${cell}) n++; return n;`;
const fateIn = (world: string): string =>
  `${RULE}(numNeighborsAlive(${world}, r, c), ${world}[r][c])`;
const STEP = `newWorld[r][c] = ${fateIn("currentWorld")};`;
const DRAW = "Config.RNG.nextDouble()";

function printer({ heading = true, total = true, separator = "", rows = "world" } = {}): string {
  return `
    if (${heading}) console.log(patternName, "generation:", generationNum);
    for (const row of ${rows}) console.log(row.map((cell) => (cell ? "@" : ".")).join("${separator}"));
    if (${total}) console.log(world.flat().filter(Boolean).length + " cells are alive.");`;
}

function player({
  choose = "input.nextLine()",
  reset = "generation = 0;",
  show = "printWorld(pattern.name, world, generation++);",
  isOver = 'input.nextLine() !== ""',
  advance = "[world, spare] = [spare, world];",
  end = "",
} = {}): string {
  return `
    const input = new Scanner();
    let world = createNewWorld(10, 10), spare = createNewWorld(10, 10), generation = 0;
    console.log("Welcome to the Game of Life");
    for (;;) {
      console.log("Select a pattern of life for the world");
      PATTERNS.forEach((each) => console.log(each.key + " - " + each.name));
      process.stdout.write("9 - Exit\\nChoice: ");
      const choice = String(${choose});
      if (choice === "9") break;
      const pattern = PATTERNS.find((each) => each.key === choice);
      if (!pattern) { console.log("Invalid input"); continue; }
      pattern.initialize(world);
      ${reset}
      for (;;) {
        ${show}
        console.log("Options\\n(Enter): show next generation\\nend(Enter): end this simulation\\nChoice:");
        if (${isOver}) break;
        nextGeneration(world, spare);
        ${advance}
      }
    }
    console.log("End of Game of Life."); ${end}`;
}

/** A menu that reads a `line`, and makes this choice of it. `last` is the choice before. */
const choosing = (choice: string): string =>
  `let last = "0"; ${player({ choose: `last = ((line) => ${choice})(input.nextLine())` })}`;

const MISTAKES: Variant[] = [
  wrong(
    "createNewWorld",
    "fills with one row",
    "return new Array(numRows).fill(new Array(numColumns).fill(false));",
    "shared-rows",
  ),
  wrong(
    "createNewWorld",
    "leaves cells undefined",
    "return Array.from({ length: numRows }, () => new Array(numColumns));",
    "cells-undefined",
  ),
  wrong(
    "createNewWorld",
    "swaps rows and columns",
    "return Array.from({ length: numColumns }, () => Array(numRows).fill(false));",
  ),
  wrong(
    "createNewWorld",
    "takes its size from Config",
    "return Array.from({ length: Config.WORLD_ROWS }, () => Array(Config.WORLD_COLUMNS).fill(false));",
  ),
  wrong(
    "createNewWorld",
    "fills with 0",
    "return Array.from({ length: numRows }, () => Array(numColumns).fill(0));",
  ),
  {
    ...wrong(
      "createNewWorld",
      "hands out the same world again",
      "return (made[[numRows, numColumns]] ??= Array.from({ length: numRows }, () => Array(numColumns).fill(false)));",
    ),
    extra: "const made = {};",
  },

  wrong(
    "clearWorld",
    "reassigns the parameter",
    "world = createNewWorld(world.length, world[0].length);",
  ),
  wrong(
    "clearWorld",
    "assigns to the loop's variable",
    "for (const row of world) for (let cell of row) cell = false;",
  ),
  wrong("clearWorld", "takes its size from Config", `${EACH_CONFIG} world[r][c] = false;`),
  wrong("clearWorld", "uses one length", `${EACH_SQUARE} world[r][c] = false;`),
  wrong("clearWorld", "fills with one row", "world.fill(world[0].fill(false));"),

  wrong("initializeGlider", "does not clear", set(GLIDER), "glider-not-cleared"),
  wrong("initializeGlider", "is shifted", `clearWorld(world); ${set(GLIDER, "[r - 1][c - 1]")}`),
  wrong("initializeGlider", "is mirrored", `clearWorld(world); ${set(GLIDER, "[c][r]")}`),
  wrong(
    "initializeBeacon",
    "draws the other phase",
    'drawPattern(world, ["", ".@@", ".@@", "...@@", "...@@"]);',
  ),
  wrong("initializeBoat", "does not clear", set(BOAT), "boat-not-cleared"),
  wrong(
    "initializeBoat",
    "clears the Config size",
    `${EACH_CONFIG} world[r][c] = false; ${set(BOAT)}`,
  ),
  wrong("initializeRpentomino", "misses a cell", 'drawPattern(world, ["", "..@@", ".@@"]);'),

  wrong(
    "initializeRandomWorld",
    "reverses the comparison",
    `${EACH} world[r][c] = ${DRAW} > Config.CHANCE_ALIVE;`,
  ),
  wrong(
    "initializeRandomWorld",
    "ignores the chance",
    `${EACH} world[r][c] = Config.RNG.nextBoolean();`,
  ),
  wrong(
    "initializeRandomWorld",
    "uses one in three",
    `${EACH} world[r][c] = Config.RNG.nextInt(3) === 0;`,
  ),
  wrong(
    "initializeRandomWorld",
    "only brings to life",
    `${EACH} if (${DRAW} < 0.25) world[r][c] = true;`,
    "never-kills",
  ),
  wrong(
    "initializeRandomWorld",
    "draws once for each row",
    `for (const row of world) row.fill(${DRAW} < 0.25);`,
  ),
  wrong(
    "initializeRandomWorld",
    "skips the first row and column",
    `clearWorld(world); ${each("world", undefined, undefined, 1)} world[r][c] = ${DRAW} < 0.3;`,
  ),
  wrong(
    "initializeRandomWorld",
    "takes its size from Config",
    `${EACH_CONFIG} world[r][c] = ${DRAW} < 0.25;`,
  ),
  {
    ...wrong(
      "initializeRandomWorld",
      "reseeds on every call",
      `const random = new Random(123); ${EACH} world[r][c] = random.nextDouble() < 0.25;`,
      "same-world",
    ),
    extra: 'import { Random } from "@gridbook/kit";',
  },

  wrong(RULE, "gives birth with two", rule("return n === 2 || n === 3;")),
  wrong(RULE, "has no overcrowding", rule("return alive ? n >= 2 : n === 3;")),
  wrong(
    RULE,
    "misses a return",
    rule("if (alive) return n === 2 || n === 3; if (n === 3) return true;"),
  ),
  wrong(RULE, "is HighLife", rule("return n === 3 || (alive ? n === 2 : n === 6);")),

  wrong("isNeighborAlive", "indexes the row first", lookup("return world[r][c] === true;")),
  wrong(
    "isNeighborAlive",
    "lets the row past the end through",
    lookup("return r >= 0 && r <= world.length && world[r][c] === true;"),
  ),
  wrong("isNeighborAlive", "returns undefined outside", lookup("return world[r]?.[c];")),
  wrong(
    "isNeighborAlive",
    "takes its size from Config",
    lookup(
      "return r >= 0 && c >= 0 && r < Config.WORLD_ROWS && c < Config.WORLD_COLUMNS && world[r][c];",
    ),
  ),
  wrong(
    "isNeighborAlive",
    "uses one length",
    lookup("return r >= 0 && c >= 0 && r < world.length && c < world.length && world[r][c];"),
  ),
  wrong("isNeighborAlive", "wraps through at()", lookup("return world.at(r)?.at(c) === true;")),
  wrong("isNeighborAlive", "swaps row and column", lookup("return world[c]?.[r] === true;")),
  wrong(
    "isNeighborAlive",
    "refuses index 0",
    lookup("return r > 0 && c > 0 && world[r]?.[c] === true;"),
  ),

  wrong("numNeighborsAlive", "counts the cell itself", count("true"), "counts-itself"),
  wrong("numNeighborsAlive", "always subtracts one", count("true", undefined, -1)),
  wrong(
    "numNeighborsAlive",
    "wraps round",
    count(
      "dr || dc",
      "world.at((cellRow + dr) % world.length).at((cellColumn + dc) % world[0].length)",
    ),
    "count-wraps",
  ),
  wrong("numNeighborsAlive", "leaves out diagonals", count("!dr !== !dc")),
  wrong("numNeighborsAlive", "counts only diagonals", count("dr && dc")),
  wrong(
    "numNeighborsAlive",
    "stops at the Config size",
    count("(dr || dc) && cellRow + dr < 10 && cellColumn + dc < 10"),
  ),
  wrong("numNeighborsAlive", "forgets one neighbour", count("(dr || dc) && dr + dc !== 2")),

  wrong(
    "nextGeneration",
    "updates in place",
    `${EACH_CURRENT} currentWorld[r][c] = ${STEP}`,
    "in-place",
  ),
  wrong(
    "nextGeneration",
    "updates a shallow copy",
    `const copy = [...currentWorld]; ${EACH_CURRENT} newWorld[r][c] = copy[r][c] = ${fateIn("copy")};`,
    "in-place",
  ),
  wrong(
    "nextGeneration",
    "updates newWorld in place",
    `${EACH_CURRENT} newWorld[r][c] = currentWorld[r][c]; ${EACH_CURRENT} newWorld[r][c] = ${fateIn("newWorld")};`,
    "in-place",
  ),
  wrong(
    "nextGeneration",
    "skips the border",
    `${each("currentWorld", "currentWorld.length - 1", "currentWorld[0].length - 1", 1)} ${STEP}`,
  ),
  wrong(
    "nextGeneration",
    "copies the result back",
    `${EACH_CURRENT} ${STEP} ${EACH_CURRENT} currentWorld[r][c] = newWorld[r][c];`,
  ),
  wrong(
    "nextGeneration",
    "writes only live cells",
    `${EACH_CURRENT} if (${fateIn("currentWorld")}) newWorld[r][c] = true;`,
    "stale-cells",
  ),
  wrong(
    "nextGeneration",
    "reassigns newWorld",
    `newWorld = currentWorld.map((row, r) => row.map((_, c) => ${fateIn("currentWorld")}));`,
  ),
  wrong("nextGeneration", "takes its size from Config", `${EACH_CONFIG} ${STEP}`),
  wrong(
    "nextGeneration",
    "uses one length",
    `${each("currentWorld", undefined, "currentWorld.length")} ${STEP}`,
  ),
  wrong(
    "nextGeneration",
    "wraps round",
    `const crowd = (world, cellRow, cellColumn) => { ${count("dr || dc", "world.at((cellRow + dr) % world.length).at((cellColumn + dc) % world[0].length)")} };
     ${EACH_CURRENT} newWorld[r][c] = ${RULE}(crowd(currentWorld, r, c), currentWorld[r][c]);`,
  ),
  wrong(
    "nextGeneration",
    "shares unchanged rows",
    `${EACH_CURRENT} ${STEP} newWorld.forEach((row, r) => { if (String(row) === String(currentWorld[r])) newWorld[r] = currentWorld[r]; });`,
  ),

  wrong("printWorld", "has no heading", printer({ heading: false }), "parts-left-to-main"),
  {
    name: "printWorld leaves the count to main",
    bodies: {
      printWorld: printer({ total: false }),
      main: player({
        show: 'printWorld(pattern.name, world, generation++); console.log(world.flat().filter(Boolean).length + " cells are alive.");',
      }),
    },
    loses: ["printWorld"],
    hint: "parts-left-to-main",
  },
  wrong("printWorld", "puts spaces between cells", printer({ separator: " " })),
  wrong("printWorld", "ends the line after each cell", printer({ separator: "\\n" })),
  wrong(
    "printWorld",
    "stops at the Config size",
    printer({ rows: "world.slice(0, Config.WORLD_ROWS)" }),
  ),

  wrong(
    "main",
    "reads a number without checking",
    player({ choose: "[input.nextInt(), input.nextLine()][0]" }),
  ),
  wrong(
    "main",
    "takes the rest of the menu line as a command",
    player({ choose: "input.next()" }),
    "leftover-line",
  ),
  wrong(
    "main",
    "reads a token at Options",
    player({ isOver: 'input.next() !== ""' }),
    "enter-skipped",
  ),
  wrong(
    "initializeBoat",
    "draws in a new world",
    `world = createNewWorld(world.length, world[0].length); ${set(BOAT)}`,
  ),
  wrong(RULE, "compares with 2 || 3", rule("return alive ? n === 2 || 3 : n === 3;")),
  wrong("numNeighborsAlive", "never starts its count", "let n; n++; return n;"),
  wrong("main", "never resets the generation", player({ reset: "" })),
  wrong("main", "never moves on to the new world", player({ advance: "" }), "world-not-advanced"),
  wrong("main", "ends only on end", player({ isOver: 'input.nextLine() === "end"' })),
  wrong("main", "uses parseInt at the menu", player({ choose: "parseInt(input.nextLine())" })),
  wrong("main", "exits on 99", choosing('line === "99" ? 9 : line')),
  wrong("main", "exits on any number above 10", choosing("line > 10 ? 9 : line")),
  wrong("main", "exits on whatever starts with 9", choosing('line.startsWith("9") ? 9 : line')),
  wrong("main", "exits on whatever ends with 9", choosing('line.endsWith("9") ? 9 : line')),
  wrong("main", "exits on the word exit", choosing('line === "exit" ? 9 : line')),
  wrong(
    "main",
    "keeps its last choice when text is typed",
    choosing("new Scanner(line).hasNextInt() ? line : last"),
  ),
  wrong(
    "main",
    "keeps its last choice for a number off the menu",
    choosing("line > 5 && line < 9 ? last : line"),
  ),
  wrong("main", "drops what comes before the digits", choosing('line.replace(/^[^\\d-]+/, "")')),
  wrong("main", "rounds the choice down", choosing("Math.floor(line)")),
  wrong(
    "main",
    "takes any digits for an int",
    choosing("/^\\d+$/.test(line) ? new Scanner(line).nextInt() : line"),
  ),
  wrong(
    "main",
    "gives up after three refusals",
    `let bad = 0; ${choosing("(bad = /^[1-59]$/.test(line) ? 0 : bad + 1) > 3 ? 9 : line")}`,
  ),
  wrong(
    "main",
    "exits on 9 at Options",
    player({ isOver: '((line) => (line === "9" ? process.exit(0) : line))(input.nextLine())' }),
  ),
  wrong(
    "main",
    "carries on when a pattern is chosen again",
    `let last; ${player().replace("pattern.initialize", "if (last !== (last = choice)) $&")}`,
  ),
  wrong("main", "lets both names refer to one world", player({ advance: "world = spare;" })),

  {
    name: "createNewWorld calls a clearWorld that is wrong",
    bodies: {
      createNewWorld:
        "const world = Array.from({ length: numRows }, () => Array(numColumns)); clearWorld(world); return world;",
      clearWorld: `${EACH_SQUARE} world[r][c] = false;`,
    },
    loses: ["clearWorld"],
  },
  {
    name: "createNewWorld and clearWorld call each other for ever",
    bodies: {
      createNewWorld:
        "const world = Array.from({ length: numRows }, () => Array(numColumns)); clearWorld(world); return world;",
      clearWorld:
        "createNewWorld(world.length, world[0].length).forEach((row, r) => (world[r] = row));",
    },
    loses: ["createNewWorld"],
  },
];

/** Laid out as a learner would, and with no hint unless one is true of them. */
const SLIPS: Variant[] = [
  wrong(
    "createNewWorld",
    "fills with [] and then pushes",
    `const world: boolean[][] = new Array(numRows).fill([]);
     for (let row = 0; row < numRows; row++) {
       for (let col = 0; col < numColumns; col++) {
         world[row].push(false);
       }
     }
     return world;`,
  ),
  {
    ...wrong(
      "createNewWorld",
      "keeps its array outside",
      `for (let row = 0; row < numRows; row++) {
       world.push(new Array<boolean>(numColumns).fill(false));
     }
     return world;`,
    ),
    extra: "const world: boolean[][] = [];",
  },
  wrong(
    "clearWorld",
    "misspells length",
    `for (let row = 0; row < world.lenght; row++) {
       for (let col = 0; col < world[row].length; col++) {
         world[row][col] = false;
       }
     }`,
  ),
  wrong(
    "clearWorld",
    "compares where it should assign",
    `for (let row = 0; row < world.length; row++) {
       for (let col = 0; col < world[row].length; col++) {
         world[row][col] == false;
       }
     }`,
  ),
  wrong(
    "clearWorld",
    "makes a row grow for ever",
    `for (const cells of world) {
       for (let col = 0; col <= cells.length; col++) {
         cells[col] = false;
       }
     }`,
  ),
  wrong(
    "initializeRandomWorld",
    "draws once, outside its loops",
    `const isAlive = Config.RNG.nextDouble() < Config.CHANCE_ALIVE;
     for (let row = 0; row < world.length; row++) {
       for (let col = 0; col < world[row].length; col++) {
         world[row][col] = isAlive;
       }
     }`,
  ),
  wrong(
    RULE,
    "reads past the end of a table",
    `const table = [false, false, cellCurrentlyLiving, true];
     return table[numLivingNeighbors];`,
  ),
  wrong(
    RULE,
    "chains a comparison",
    `if (cellCurrentlyLiving) {
       return 2 <= numLivingNeighbors <= 3;
     }
     return numLivingNeighbors === 3;`,
  ),
  wrong(
    RULE,
    "assigns in its test",
    `if (cellCurrentlyLiving = true) {
       return numLivingNeighbors === 2 || numLivingNeighbors === 3;
     }
     return numLivingNeighbors === 3;`,
  ),
  wrong(
    "isNeighborAlive",
    "lets a flat index spill into the next row",
    `const cells = world.flat();
     const index = neighborCellRow * world[0].length + neighborCellColumn;
     if (index < 0 || index >= cells.length) {
       return false;
     }
     return cells[index];`,
  ),
  wrong(
    "isNeighborAlive",
    "has the wrong guard for columns",
    `if (neighborCellRow < 0 || neighborCellRow >= world.length) {
       return false;
     }
     const cells = world[neighborCellRow];
     if (neighborCellColumn < 0 || neighborCellColumn > cells.length) {
       return false;
     }
     return cells[neighborCellColumn];`,
  ),
  wrong(
    "numNeighborsAlive",
    "stops one short",
    `let count = 0;
     for (let row = cellRow - 1; row <= cellRow + 1; row++) {
       for (let col = cellColumn - 1; col < cellColumn + 1; col++) {
         const isCentre = row === cellRow && col === cellColumn;
         if (!isCentre && isNeighborAlive(world, row, col)) {
           count++;
         }
       }
     }
     return count;`,
  ),
  wrong(
    "numNeighborsAlive",
    "has no edge guard",
    `let count = 0;
     for (let row = cellRow - 1; row <= cellRow + 1; row++) {
       for (let col = cellColumn - 1; col <= cellColumn + 1; col++) {
         const isCentre = row === cellRow && col === cellColumn;
         if (!isCentre && world[row][col]) {
           count++;
         }
       }
     }
     return count;`,
  ),
  wrong(
    "nextGeneration",
    "never writes a dead cell",
    `for (let row = 0; row < currentWorld.length; row++) {
       for (let col = 0; col < currentWorld[row].length; col++) {
         const neighbors = numNeighborsAlive(currentWorld, row, col);
         const isAlive = currentWorld[row][col];
         if (isCellLivingInNextGeneration(neighbors, isAlive)) {
           newWorld[row][col] = true;
         }
       }
     }`,
    "stale-cells",
  ),
  wrong(
    "nextGeneration",
    "never moves on to the next column",
    `for (let row = 0; row < currentWorld.length; row++) {
       let col = 0;
       while (col < currentWorld[row].length) {
         const neighbors = numNeighborsAlive(currentWorld, row, col);
         const isAlive = currentWorld[row][col];
         newWorld[row][col] = isCellLivingInNextGeneration(neighbors, isAlive);
       }
     }`,
  ),
];

const RIGHT_ANSWERS: Variant[] = [
  {
    name: "the rule as nested branches",
    bodies: {
      [RULE]: rule(
        "if (alive) { if (n < 2) return false; else if (n > 3) return false; else return true; } else { if (n == 3) return true; } return false;",
      ),
    },
  },
  {
    name: "the rule as one expression, in an arrow function",
    declarations: {
      [RULE]: `export const ${RULE} = (n: number, alive: boolean) => n === 3 || (alive && n === 2)`,
    },
  },
  {
    name: "the rule by reassigning its parameter",
    bodies: {
      [RULE]:
        "if (numLivingNeighbors !== 2) cellCurrentlyLiving = numLivingNeighbors === 3; return cellCurrentlyLiving;",
    },
  },
  {
    name: "counting by eight calls",
    bodies: {
      numNeighborsAlive: `const at = (dr, dc) => +isNeighborAlive(world, cellRow + dr, cellColumn + dc); return at(-1, -1) + at(-1, 0) + at(-1, 1) + at(0, -1) + at(0, 1) + at(1, -1) + at(1, 0) + at(1, 1);`,
    },
  },
  {
    name: "counting nine, minus the centre",
    bodies: {
      numNeighborsAlive: count("true").replace("return n", "return n - world[cellRow][cellColumn]"),
    },
  },
  {
    name: "counting within clamped limits",
    bodies: {
      numNeighborsAlive:
        "return world.slice(Math.max(0, cellRow - 1), cellRow + 2).flatMap((row) => row.slice(Math.max(0, cellColumn - 1), cellColumn + 2)).filter(Boolean).length - Number(world[cellRow][cellColumn]);",
    },
  },
  {
    name: "patterns by clearing and setting, and by assigning every cell",
    bodies: {
      initializeGlider: `clearWorld(world); ${set(GLIDER)}`,
      initializeBoat: `${EACH} world[r][c] = [${BOAT}].some((at) => at[0] === r && at[1] === c);`,
    },
  },
  {
    name: "the slowest style: a padded copy in every lookup",
    bodies: {
      isNeighborAlive: `
        const padded = [];
        for (let r = 0; r < world.length + 2; r++) {
          padded.push([]);
          for (let c = 0; c < world[0].length + 2; c++) padded[r].push(false);
        }
        ${EACH} padded[r + 1][c + 1] = world[r][c];
        return padded[neighborCellRow + 1]?.[neighborCellColumn + 1] ?? false;`,
    },
  },
  {
    name: "a structuredClone in every count",
    bodies: {
      numNeighborsAlive: `world = structuredClone(world); world[cellRow][cellColumn] = false; ${count("true")}`,
    },
  },
  {
    name: "replaces rows",
    bodies: {
      clearWorld:
        "world.splice(0, world.length, ...createNewWorld(world.length, world[0].length));",
      nextGeneration: `currentWorld.forEach((row, r) => (newWorld[r] = row.map((_, c) => ${fateIn("currentWorld")})));`,
    },
  },
  {
    name: "Math.random, column by column",
    bodies: {
      initializeRandomWorld:
        "for (const c in world[0]) for (const row of world) row[c] = Math.random() >= 0.75;",
    },
  },
  {
    name: "plain wording, swapped buffers and process.exit",
    bodies: { printWorld: printer(), main: player({ end: "input.close(); process.exit(0);" }) },
  },
  {
    name: "reads by token",
    bodies: {
      main: player({
        choose: "[input.hasNextInt() ? input.nextInt() : input.next(), input.nextLine()][0]",
      }),
    },
  },
  {
    name: "reads the choice with Number",
    bodies: { main: player({ choose: "Number(input.nextLine())" }) },
  },
  {
    name: "debugging prints, a type error and a call to main",
    bodies: {
      nextGeneration: `const size: string = 3; console.log(currentWorld); ${EACH_CURRENT} { console.log(r, c); ${STEP} }`,
    },
    extra:
      'const trial = createNewWorld(6, 6); initializeRandomWorld(trial); printWorld("Trial", trial, 0); console.log(trial[9][9]); main([]);',
  },
];

export default [...MISTAKES, ...SLIPS, ...RIGHT_ANSWERS];

export const allowedMutants = {
  "An empty row of a picture draws the same as a dead one": [
    "Glider",
    "Glider",
    "Beacon",
    "Boat",
    "Boat",
    "Rpentomino",
    "Rpentomino",
  ].map((name) => `initialize${name}: "....." => ""`),
  "The two chances differ by one in 2 ** 53": [
    "initializeRandomWorld: Config.RNG.nextDouble() < Config.CHANCE_ALIVE => Config.RNG.nextDouble() <= Config.CHANCE_ALIVE",
  ],
  '"0 cells are alive." and "1 cells are alive." pass': [
    "printWorld: numAlive === 0 => false",
    "printWorld: numAlive === 1 => false",
  ],
  "The spec leaves open what spaces around a choice mean": [
    "askForChoice: input.nextLine().trim() => input.nextLine()",
  ],
};

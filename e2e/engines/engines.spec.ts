// The notebook gives the terminal's verdicts in every engine.
import { test as base, expect } from "@playwright/test";
import { cpSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { sabotaged } from "../bench/measure";
import { RUNAWAYS } from "../bench/runaways";
import {
  folderWith,
  gradeText,
  PAGE_SLUG,
  pageReference,
  reference,
  ROOT,
  variant,
} from "../helpers";
import { BROWSERS, busyProcessors } from "./browsers";

/** In processors. A spinning thread gets more than this even on a crowded machine. */
const IDLE = 0.08;

const test = base.extend<object, { tab; grade }>({
  tab: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use, { project }) => {
      const tab = await BROWSERS[project.name]();
      await use(tab);
      await tab.close();
    },
    { scope: "worker" },
  ],
  /** `gridbook grade` in a copy that, like the site, has no reference to stand in for a helper. */
  grade: [
    // eslint-disable-next-line no-empty-pattern -- As above.
    async ({}, use) => {
      const copy = folderWith();
      const filter = (file) => !["staff", "node_modules"].includes(path.basename(file));
      for (const name of ["package.json", "bin", "dist", "assignments", "packages/kit/src"])
        cpSync(path.join(ROOT, name), path.join(copy, name), { recursive: true, filter });
      symlinkSync(path.join(ROOT, "node_modules"), path.join(copy, "node_modules"));
      const bin = path.join(copy, "bin", "gridbook.js");
      await use((source, slug) => {
        const { stdout, stderr } = gradeText(source, ["--format", "json"], { slug, bin });
        expect(stderr).toBe("");
        return JSON.parse(stdout);
      });
      rmSync(copy, { recursive: true });
    },
    { scope: "worker" },
  ],
});

const visit = (tab, slug = "lights-out") => tab.goto(`${process.env.GRIDBOOK_TEST_URL}${slug}/`);
const textAt = (tab, selector) =>
  tab.evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector);
const expectText = (tab, selector) =>
  expect.poll(() => textAt(tab, selector), { intervals: [100] });
const results = (name) => `[data-cell="${name}"] .results`;

let opened = 0;

/** Opens a file, which runs every cell, and gives the total. */
async function open(tab, source) {
  // The editors, and with them the verdicts, appear once a cell is in view.
  await tab.evaluate(() => document.querySelector("[data-cell]").scrollIntoView());
  await expectText(tab, "[data-cell] button").toBe("Run");
  const name = `mine-${++opened}.ts`;
  await tab.evaluate(
    ([source, name]) => {
      const picker = document.querySelector<HTMLInputElement>("input[type=file]");
      const transfer = new DataTransfer();
      transfer.items.add(new File([source], name));
      picker.files = transfer.files;
      picker.dispatchEvent(new Event("change"));
    },
    [source, name],
  );
  await expectText(tab, ".toolbar [role=status]").toContain(name);
  return textAt(tab, ".score b");
}

for (const [slug, bodies] of Object.entries({
  "lights-out": {
    toggleOneLight: "board[row][col] = !board[row][col];",
    readInt: "return input.nextInt();",
  },
  "game-of-life": { clearWorld: "world = [];", printWorld: "println(world);" },
})) {
  test(`${slug}: the reference gets 100, and a wrong file the terminal's points`, async ({
    tab,
    grade,
  }) => {
    await visit(tab, slug);
    expect(await open(tab, reference(slug))).toBe("100/100");

    const wrong = variant(bodies, slug);
    const report = grade(wrong, slug);
    expect(report.waiting).toBeGreaterThan(0);
    expect(await open(tab, wrong)).toBe(`${report.score}/100`);
    for (const { name, score, maxScore } of report.functions)
      expect(await textAt(tab, results(name)), name).toMatch(RegExp(`^${score} of ${maxScore} `));
  });
}

const ECHO = `<input style="position: fixed; inset: 0; width: 100%; height: 100%">
<script>document.querySelector("input").oninput = ({ target }) => console.log(target.value);</script>`;

test("a web page gets its grade, and its preview can be clicked and typed in", async ({ tab }) => {
  const openFiles = (files) =>
    tab.evaluate((files) => {
      const picker = document.querySelector<HTMLInputElement>("input[type=file]");
      const transfer = new DataTransfer();
      for (const [name, text] of files) transfer.items.add(new File([text], name));
      picker.files = transfer.files;
      picker.dispatchEvent(new Event("change"));
    }, files);
  await visit(tab, PAGE_SLUG);
  await tab.evaluate(() => document.querySelector("[data-cell]").scrollIntoView());
  await expectText(tab, ".preview header").toContain("Preview");
  await openFiles(
    ["index.html", "style.css", "game.js"].map((name) => [name, pageReference(name)]),
  );
  await expectText(tab, ".score b").toBe("100/100");

  await openFiles([["index.html", `${ECHO}<script>console.log("Ready");</script>`]]);
  await expectText(tab, ".console").toContain("Ready");
  const [x, y] = await tab.evaluate(() => {
    const frame = document.querySelector(".preview iframe");
    frame.scrollIntoView({ block: "center", behavior: "instant" });
    const { left, top } = frame.getBoundingClientRect();
    return [Math.round(left + 50), Math.round(top + 150)];
  });
  await expect(async () => {
    await tab.clickAt(x, y);
    await tab.type("tea");
    await expect.poll(() => textAt(tab, ".console"), { timeout: 5000 }).toContain("tea");
  }).toPass({ timeout: 30_000 });
});

const LOCALE_TEXTS = `JSON.stringify([
  ["b", "Ale½", "a·z", "É", "a10", "a9"].sort((a, b) => a.localeCompare(b, undefined, { numeric: true })),
  (1234.5).toLocaleString(undefined, { style: "currency", currency: "USD" }),
  (1234.5).toLocaleString("de"),
  new Intl.NumberFormat("en", { notation: "compact" }).format(1234567),
  new Date(1e12).toLocaleString(),
  new Date(1e12).toLocaleDateString("en-US", { weekday: "long", month: "long", day: "numeric" }),
  new Intl.DateTimeFormat("en-US", { dateStyle: "medium", timeStyle: "short" }).format(1e12),
  new Intl.ListFormat().format(["a", "b", "c"]),
  new Intl.RelativeTimeFormat().format(-2, "day"),
])`;

test("locales give the texts that they give in the terminal", async ({ tab, grade }) => {
  const source = variant({ isSolution: `throw new Error(${LOCALE_TEXTS});` });
  const { message } = grade(source).functions.find(({ name }) => name === "isSolution").checks[0];
  const [texts] = /\[\[.*\]/.exec(message);
  expect(texts).toContain('"9/9/2001, 1:46:40 AM"');
  await visit(tab);
  await open(tab, source);
  expect(await textAt(tab, results("isSolution"))).toContain(texts);
});

test("the terminal plays main", async ({ tab }) => {
  await visit(tab);
  await open(tab, variant({ initBoard: "toggleLights(board, 2, 1); toggleLights(board, 2, 0);" }));
  await tab.evaluate(() => document.querySelector<HTMLElement>(".terminal button").click());
  for (const line of ["3 2", "3 1"]) {
    await expectText(tab, "[role=log]").toMatch(/Enter row and column: $/);
    await tab.evaluate((line) => {
      const input = document.querySelector<HTMLInputElement>(".terminal input");
      input.value = line;
      input.form.requestSubmit();
    }, line);
    await expectText(tab, "[role=log]").toContain(`${line}\n`);
  }
  await expectText(tab, "[role=log]").toMatch(/in 2 moves.\s+The program has ended/);
});

test("a scratch cell draws, a type error is underlined, and the player steps", async ({ tab }) => {
  const at = (selector) => `[data-cell="toggleLights"] ${selector}`;
  const click = async (selector) => {
    await expectText(tab, at(selector)).not.toBe("");
    await tab.evaluate((selector) => document.querySelector(selector).click(), at(selector));
  };
  await visit(tab);
  await open(tab, variant({ toggleLights: "toggleOneLight(board, row, col); board.lenght;" }));
  // A window without the system's focus sends no focus event of its own.
  await tab.evaluate(
    (selector) => document.querySelector(selector).dispatchEvent(new Event("focus")),
    at(".cm-content"),
  );
  await expectText(tab, at(".cm-lintRange-error")).toBe("lenght");
  await expectText(tab, at(".failure")).toContain("Did you mean .length?");

  await click(".checks [data-steps]");
  await expectText(tab, at(".player .step")).toContain("Step 1 of 2");
  await click(".checks [data-steps] + button");
  await expectText(tab, at(".outcome .picture")).toContain("board, 4 by 4");
  await click(".try-it [data-steps]");
  await expectText(tab, at(".player .step")).toContain("in Try it");
  await click('.player [aria-label="Forward"]');
  await expectText(tab, at(".player .line")).toBe("toggleLights(board, 1, 2);");
});

// So that the runaways' test cannot pass by watching the wrong processes.
test("a spinning thread is noticed", async ({ tab }) => {
  await visit(tab);
  await expect.poll(busyProcessors).toBeLessThan(IDLE);
  await tab.evaluate(() => {
    const spin = "for (const end = Date.now() + 3000; Date.now() < end; );";
    Object.assign(window, { spinner: new Worker(URL.createObjectURL(new Blob([spin]))) });
  });
  await busyProcessors(); // Starting a worker takes time too.
  expect(await busyProcessors()).toBeGreaterThan(IDLE);
});

/** What the page says of each runaway. */
const VERDICTS = {
  "endless loop": "a loop in it never ends",
  "endless loop that catches errors": "a loop in it never ends",
  "endless loop in a built-in": "too much work",
  "endless recursion": "too deep",
  "endless nesting": "too deep",
  "endless allocation": "out of memory",
  "endless printing": "printed far too much",
  "process.exit": "It called process.exit",
  "throwing a non-error": "It threw 1",
  "returning a cycle": "should",
  "returning a promise": /promise/i,
  "waiting for input": "waiting for input",
};

/** This can fill the browser's stack before QuickJS's own. */
const NESTING = { "endless nesting": 'JSON.parse("[".repeat(1e6));' };

for (const [label, code] of Object.entries({ ...RUNAWAYS, ...NESTING })) {
  test(`${label} gets a verdict, and leaves nothing running`, async ({ tab }) => {
    const name = "toggleOneLight";
    await visit(tab);
    await open(tab, sabotaged("lights-out", name, code.replace("NAME", name)));
    const shown = await textAt(tab, results(name));
    expect(shown).toMatch(/^\d+ of 15 points: .* failed/);
    expect(shown).toMatch(VERDICTS[label]);
    await expect.poll(busyProcessors, { timeout: 15_000, intervals: [0] }).toBeLessThan(IDLE);
  });
}

const LOCALS = "const a = depth - 1, b = a * 2, c = [a, b], d = `${b}`;";
const withHelper = (depth, body) =>
  `${sabotaged("lights-out", "printBoard", `if (dive(${depth}) !== 1) return;`)}
function dive(depth) { if (depth === 0) return 1; ${LOCALS} ${body} }`;

/** The promised depth, and a right file that goes to a given depth. */
const RECURSIONS = {
  "in a graded function": [
    1000,
    (depth) =>
      sabotaged(
        "lights-out",
        "printBoard",
        `const depth = arguments[1] ?? ${depth}; ${LOCALS} if (depth > 0) { printBoard(board, a); return; }`,
      ),
  ],
  "in a helper": [1000, (depth) => withHelper(depth, "return 1 * dive(a);")],
  "through a callback": [
    300,
    (depth) =>
      withHelper(depth, "let sum = 0; [a].forEach((n) => { sum += dive(n); }); return sum;"),
  ],
} as const;

for (const [where, [depth, fileOf]] of Object.entries(RECURSIONS)) {
  test(`recursion ${where} fails if endless, and then passes ${depth} deep`, async ({
    tab,
    grade,
  }) => {
    await visit(tab);
    await open(tab, fileOf(Infinity));
    expect(await textAt(tab, results("printBoard"))).toContain("went too deep");
    expect(await open(tab, fileOf(depth))).toBe("100/100");

    const { checks } = grade(fileOf(Infinity)).functions.find(({ name }) => name === "printBoard");
    expect(checks[0].failure.kind).toBe("recursion");
    expect(grade(fileOf(depth)).score).toBe(100);
  });
}

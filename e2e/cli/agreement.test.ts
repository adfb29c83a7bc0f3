// The same suites on the same code, under plain Jest with no sandbox and under Gridbook.
import { loadAssignment, readAssignmentFolder } from "@gridbook/course";
import { Grading } from "@gridbook/feedback";
import { submissionOf } from "@gridbook/grader/front-end";
import { createEngine } from "@gridbook/sandbox/node";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { folderWith, ROOT, run, textOf } from "../helpers";
import { LEDGER, LEDGER_MISTAKES, suiteFor } from "./generated-suites";

/** Run this file under Node 22 or later to hold these against Jest too. */
const HAS_NEWER_BUILT_INS = "groupBy" in Object;

/** By suite, edits that each break the right code in one way. */
const MISTAKES = {
  functions: [
    ["new RangeError", "new Error"],
    ['throw new RangeError("no numbers")', "return NaN"],
    ["sum + n, 0) / list.length", "sum - n, 0) / -list.length"],
    ["return list.reduce(", "return 0.5 + list.reduce("],
    ["[...list].sort", "list.sort"],
    ["{ least:", "{ extra: undefined, least:"],
  ],
  classes: [
    ["shift()", "pop()"],
    ["new Empty(", "new Error("],
    ["[...this.#items]", "this.#items"],
    ["push(item)", "push(JSON.parse(JSON.stringify(item)))"],
    ["this.size === 0", "this.#items.length === 0"],
    [/#items/g, "items"],
  ],
  callbacks: [
    ["(item, index) => test(item, index)", "test"],
    ["=> test(item, index)", "=> { try { return test(item, index); } catch {} }"],
    ["??=", "="],
    ["T[] | undefined", "T[] = [work()]"],
    ['"Hello,", name', '"Hello, " + name'],
  ],
  iterators: [
    ["--count", "count--"],
    ["of items", "of [...items]"],
    ["yield item", "yield [item]"],
    ["new Set(text)", "[...text]"],
    ["new Set(text)", "new Set(text[0])"],
  ],
  asserts: [
    ["text.length", "`${text.length}`"],
    ["text.length", "0"],
    ["new Point(x)", "({ x })"],
    ["new Point(x)", "({ x, y: undefined })"],
    ["new RangeError", "new Error"],
    ["below zero", "below nought"],
    ["n < 0", "n <= 0"],
    ["n < 0", "n < -1"],
  ],
  promises: [
    ["resolve(value), ms", "resolve(ms), ms"],
    ["return await work()", "return work()"],
    ["left === 1", "left === 0"],
    ["push(await job())", "push(job())"],
    ["Promise.race", "Promise.any"],
    ["for await", "for"],
    ['setImmediate(() => callback(null, "done"))', 'callback(null, "done")'],
    ['callback(null, "done")', "callback"],
    ["(await response.json())", "response.json()"],
    ["!response.ok", "false"],
    ['.then(() => log("second"))', '.then(() => {}).then(() => log("second"))'],
  ],
  timers: [
    ["clearTimeout(timer);", ""],
    ["work, ms, ...args", "work, ms"],
    ["work, ms,", "work, ms + 1,"],
    ["if (from === 0) clearInterval(timer);", ""],
    ["setInterval", "setTimeout"],
    ["resolve, 500", "resolve, 400"],
    ["await ask()", "ask()"],
  ],
  modules: [
    ["round(amount", "(amount"],
    ["rateOf(money)", "1.5"],
    ["clock.today()", '"Friday"'],
    ['"Pay up"', '"Hello"'],
    ["new Mailer().send", "new Mailer(new Mailer()).send"],
    [".trim()", ""],
  ],
  manners: [
    ["x < 0 ? -x : x", "x"],
    ["new Date()", "new Date(0)"],
    ["new Dot(x)", "({ x })"],
  ],
  matchers: [
    ["2 * title.length", "title.length"],
    ["new Date(0)", "0"],
    ['new Tag("new")', '{ text: "new" }'],
    ['"new"', '"old"'],
    ["0.2", "0.21"],
  ],
  locales: [
    ["a.localeCompare(b)", "(a < b ? -1 : 1)"],
    ["numeric: true", "numeric: false"],
    ['"USD"', '"EUR"'],
    ['"long"', '"short"'],
    ["Asia/Tokyo", "UTC"],
  ],
  exports: [
    ["module.exports =", "exports ="],
    ["{ half, quarter };", "{ half };\nmodule.exports = { quarter };"],
    ["module.exports = { half, quarter }", "Object.assign(module.exports, { half })"],
  ],
  patience: [
    ["return callback()", "callback()"],
    ["setTimeout(callback, 0)", "callback()"],
    ['"notes.txt", text', '"notes.txt"'],
    ["return 1", 'return new Error("No")'],
    ['callback("second")', "return callback"],
    ["console.table(rows)", "console.table([])"],
  ],
  ...(HAS_NEWER_BUILT_INS && { newer: [["n + 1", "n"]] }),
};

const HALF = "function half(n) {\n  return n / 2;\n}\n";
const LIST = "module.exports = { half, quarter };";

/** By suite, edits that leave the code right. */
const STYLES = {
  exports: [
    [LIST, "Object.assign(module.exports, { half, quarter });"],
    [LIST, "module.exports = exports = { half, quarter };"],
    [LIST, "const all = {}; all.half = half; all.quarter = quarter; module.exports = all;"],
    [LIST, "for (const f of [half, quarter]) exports[f.name] = f;"],
    [LIST, "const some = { half }; module.exports = Object.freeze({ ...some, quarter });"],
    [/^[^]*$/, "(function (all) { $&; })();"],
    [
      /^[^]*$/,
      "const all = {}; all.half = (n) => n / 2; all.quarter = (n) => all.half(n) / 2; module.exports = all;",
    ],
    [
      /^[^]*$/,
      "class F { half(n) { return n / 2; } quarter(n) { return this.half(n) / 2; } } module.exports = new F();",
    ],
    [LIST, `${LIST} if (require.main === module) throw new Error("Run as a script");`],
    ["return n / 2", "const interface = 02; with ({ interface }) return n / interface"],
    [HALF, `function half() {}\n${HALF}`],
  ],
  patience: [
    [
      /for \(let a[^]*?best = a \* b;/,
      `const isMirror = (n) => String(n) === String(n).split("").reverse().join("");
      for (let a = low; a <= high; a++)
        for (let b = low; b <= high; b++) if (isMirror(a * b) && a * b > best) best = a * b;`,
    ],
  ],
};

/** By suite, the course's Jest config. */
const CONFIGS = { patience: { clearMocks: true } };

const FIXTURES = path.join(ROOT, "e2e", "fixtures", "agreement");
const fixture = (name) => textOf(FIXTURES, name);
const endingOf = (slug) => (existsSync(path.join(FIXTURES, `${slug}.js`)) ? "js" : "ts");
/** A folder with a suite's name holds the files that go beside it. */
const givenWith = (slug) =>
  existsSync(path.join(FIXTURES, slug)) ? readdirSync(path.join(FIXTURES, slug)) : [];
const SUITES = Object.fromEntries([
  ...Object.entries(MISTAKES).map(([slug, mistakes]) => [
    slug,
    {
      tests: fixture(`${slug}.test.${endingOf(slug)}`),
      right: fixture(`${slug}.${endingOf(slug)}`),
      mistakes,
    },
  ]),
  ...Array.from({ length: Number(process.env.GENERATED_SUITES ?? 20) }, (_, seed) => [
    `seed-${seed}`,
    { tests: suiteFor(seed * 7919, `seed-${seed}`), right: LEDGER, mistakes: LEDGER_MISTAKES },
  ]),
]);
const SLUGS = Object.keys(SUITES);

/** The right code, then each mistake, then each other style. */
function versionsOf(slug) {
  const { right, mistakes } = SUITES[slug];
  const edits = [...mistakes, ...(STYLES[slug] ?? [])];
  return [right, ...edits.map(([from, to]) => right.replace(from, to))];
}

let folder, results;

beforeAll(() => {
  const files = SLUGS.flatMap((slug) => [
    [`0/${slug}/staff/solution.${endingOf(slug)}`, SUITES[slug].right],
    [`0/${slug}/spec.mdx`, `---\ntitle: ${slug}\nsummary: A small suite.\n---\n`],
    [`0/${slug}/jest.config.json`, JSON.stringify(CONFIGS[slug] ?? {})],
    ...versionsOf(slug).flatMap((source, index) => [
      [`${index}/${slug}/${slug}.${endingOf(slug)}`, source],
      [`${index}/${slug}/${slug}.test.${endingOf(slug)}`, SUITES[slug].tests],
      ...givenWith(slug).map((name) => [`${index}/${slug}/${name}`, fixture(`${slug}/${name}`)]),
    ]),
  ]);
  // TypeScript's own compiler, since Gridbook uses Sucrase.
  const tsconfig = {
    isolatedModules: true,
    target: "es2022",
    esModuleInterop: true,
    allowJs: true,
  };
  const transform = {
    "\\.[jt]s$": [path.join(ROOT, "node_modules", "ts-jest"), { tsconfig, diagnostics: false }],
  };
  folder = folderWith({
    ...Object.fromEntries(files),
    "jest.config.json": JSON.stringify({
      projects: [
        { transform, testPathIgnorePatterns: Object.keys(CONFIGS) },
        ...Object.entries(CONFIGS).map(([slug, config]) => ({
          ...config,
          transform: {},
          testRegex: `${slug}.test`,
        })),
      ],
    }),
  });
  const jest = path.join(ROOT, "node_modules", "jest", "bin", "jest.js");
  const args = [
    jest,
    "--json",
    "--outputFile=results.json",
    "--runInBand",
    "--noStackTrace",
    "--silent",
  ];
  run(process.execPath, args, { cwd: folder, stdio: "ignore" });
  results = JSON.parse(textOf(folder, "results.json")).testResults;
});

function underJest(slug, index) {
  const file = path.join(folder, `${index}`, slug, `${slug}.test.${endingOf(slug)}`);
  const { assertionResults } = results.find(({ name }) => name === file);
  return Object.fromEntries(
    assertionResults
      .filter(({ status }) => status !== "pending")
      .map(({ fullName, status }) => [fullName, status === "passed"]),
  );
}

const engine = createEngine();

/** Without the reference, so that no stand-in changes a verdict. */
async function underGridbook(assignment, source) {
  const grading = new Grading(engine, {
    assignment,
    submission: submissionOf(assignment, source),
    seed: 1,
  });
  const verdicts = {};
  for (const spec of assignment.functions) {
    for (const check of spec.checks)
      verdicts[check.names.join(" ")] =
        (await grading.checkResult(spec, check)).status === "passed";
  }
  return verdicts;
}

test.each(SLUGS)("every verdict on the suite of %s is Jest's", async (slug) => {
  const assignment = await loadAssignment(readAssignmentFolder(path.join(folder, "0", slug)));
  for (const [index, source] of versionsOf(slug).entries()) {
    const mistake =
      index > SUITES[slug].mistakes.length ? source : SUITES[slug].mistakes[index - 1];
    expect({ mistake, ...(await underGridbook(assignment, source)) }) //
      .toEqual({ mistake, ...underJest(slug, index) });
  }
});

test("each mistake changes a verdict, so that agreeing means something", () => {
  const changes = (slug, index) =>
    !isDeepStrictEqual(underJest(slug, index + 1), underJest(slug, 0));
  for (const [slug, mistakes] of Object.entries(MISTAKES))
    expect([slug, mistakes.filter((_, index) => !changes(slug, index))]).toEqual([slug, []]);
  const generated = SLUGS.filter((slug) => !(slug in MISTAKES));
  for (const index of LEDGER_MISTAKES.keys())
    expect(generated.filter((slug) => changes(slug, index)).length).toBeGreaterThan(1);
});

test.each(Object.keys(STYLES))("each other style of %s is new, and passes under Jest", (slug) => {
  const versions = versionsOf(slug);
  expect(new Set(versions).size).toBe(versions.length);
  for (let index = MISTAKES[slug].length + 1; index < versions.length; index++)
    expect([versions[index], underJest(slug, index)]).toEqual([
      versions[index],
      underJest(slug, 0),
    ]);
  expect(Object.values(underJest(slug, 0))).not.toContain(false);
});

test("built-ins that are newer than Node 20 work on any Node", async () => {
  const right = fixture("newer.js");
  const place = folderWith({
    "newer/newer.test.js": fixture("newer.test.js"),
    "newer/staff/solution.js": right,
    "newer/spec.mdx": "---\ntitle: Newer\nsummary: A small suite.\n---\n",
  });
  const verdicts = await underGridbook(
    await loadAssignment(readAssignmentFolder(path.join(place, "newer"))),
    right,
  );
  expect(Object.values(verdicts)).toEqual([true, true, true, true, true]);
});

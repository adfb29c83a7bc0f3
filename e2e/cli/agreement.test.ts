// The same suites on the same code, under plain Jest with no sandbox and under Gridbook.
import { loadAssignment } from "@gridbook/course";
import { Grading, submissionOf } from "@gridbook/grader/front-end";
import { createEngine } from "@gridbook/sandbox/node";
import path from "node:path";
import { folderWith, ROOT, run, textOf } from "../helpers";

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
  matchers: [
    ["2 * title.length", "title.length"],
    ["new Date(0)", "0"],
    ['new Tag("new")', '{ text: "new" }'],
    ['"new"', '"old"'],
    ["0.2", "0.21"],
  ],
};

const fixture = (name) => textOf(ROOT, "e2e", "fixtures", "agreement", name);
const SLUGS = Object.keys(MISTAKES);

/** The right code comes first. */
function versionsOf(slug) {
  const right = fixture(`${slug}.ts`);
  return [right, ...MISTAKES[slug].map(([from, to]) => right.replace(from, to))];
}

let folder, results;

beforeAll(() => {
  const files = SLUGS.flatMap((slug) => [
    [`0/${slug}/staff/solution.ts`, fixture(`${slug}.ts`)],
    [`0/${slug}/spec.mdx`, `---\ntitle: ${slug}\nsummary: A small suite.\n---\n`],
    ...versionsOf(slug).flatMap((source, index) => [
      [`${index}/${slug}/${slug}.ts`, source],
      [`${index}/${slug}/${slug}.test.ts`, fixture(`${slug}.test.ts`)],
    ]),
  ]);
  const preset = JSON.stringify(path.join(ROOT, "scripts", "jest-preset.js"));
  folder = folderWith({
    ...Object.fromEntries(files),
    "jest.config.js": `module.exports = require(${preset});`,
  });
  const jest = path.join(ROOT, "node_modules", "jest", "bin", "jest.js");
  const args = [jest, "--json", "--runInBand", "--noStackTrace", "--silent"];
  results = JSON.parse(run(process.execPath, args, { cwd: folder }).stdout).testResults;
});

function underJest(slug, index) {
  const file = path.join(folder, `${index}`, slug, `${slug}.test.ts`);
  const { assertionResults } = results.find(({ name }) => name === file);
  return Object.fromEntries(
    assertionResults.map(({ fullName, status }) => [fullName, status === "passed"]),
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
  const assignment = await loadAssignment(path.join(folder, "0", slug));
  for (const [index, source] of versionsOf(slug).entries()) {
    const mistake = MISTAKES[slug][index - 1];
    const verdicts = underJest(slug, index);
    const isBroken = Object.values(verdicts).includes(false);
    expect({ mistake, isBroken }).toEqual({ mistake, isBroken: index > 0 });
    expect({ mistake, ...(await underGridbook(assignment, source)) }) //
      .toEqual({ mistake, ...verdicts });
  }
});

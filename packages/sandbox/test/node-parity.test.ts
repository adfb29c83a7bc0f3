// Runs the same code on real Node and in the sandbox.
import { Program } from "@gridbook/source";
import fc from "fast-check";
import { execFileSync } from "node:child_process";
import { callExport, Runner } from "../src";
import { createEngine } from "../src/node";
import { withValue } from "./fixture";

const REFUSAL = "is not available when your code is graded";
const END = "\u241e";
const engine = createEngine();

const guarded = (code) =>
  `try { ${code} } catch (error) { console.log("throws", error.message.includes("${REFUSAL}") ? error.message : error.name); }`;

function onNode(snippets) {
  const input = snippets.map((code) => `${guarded(code)} process.stdout.write("${END}");`);
  const env = { TZ: "UTC", LC_ALL: "en_US.UTF-8" };
  // Not read as Node reads a script from its input, which adds every module to the globals.
  const args = ["-e", `Function('"use strict";' + fs.readFileSync(0))()`];
  const output = execFileSync(process.execPath, args, { input: input.join("\n"), env });
  return String(output).split(END).slice(0, -1);
}

function inSandbox(snippets) {
  const bodies = snippets.map((code) => `() => { ${guarded(code)} }`);
  const program = new Program({
    "a.ts": `const all = [${bodies}]; export const run = (i) => all[i]();`,
  });
  return new Runner(engine, program, { seed: 1, modules: {} }).run("", {}, (session) =>
    snippets.map((_, index) => {
      const { events, fault } = callExport(session, "run", [index]);
      return fault ?? events.map(([, text]) => text).join("");
    }),
  );
}

async function expectSame(snippets) {
  const actual = await inSandbox(snippets);
  const expected = onNode(snippets);
  const differences = snippets
    .map((code, index) => ({ code, sandbox: actual[index], node: expected[index] }))
    .filter(({ sandbox, node }) => sandbox !== node);
  expect(differences.slice(0, 6)).toEqual([]);
}

const logged = (lines) =>
  lines
    .trim()
    .split("\n")
    .map((line) => `console.log(${line});`);
const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 1, numRuns });

test("values print alike", () =>
  expectSame(
    logged(String.raw`
      1, -0, 2n, "a", null, undefined, true, Symbol("s"), 1e21
      ...[4, 9, 30].map((n) => Array.from({ length: n }, () => Array(n).fill(false)))
      Array(120).fill(7), Array(5), [1, , , 2], Object.assign([1], { a: 2 }), Array(9).fill("⬛")
      new Map([[1, { a: [] }]]), new Set("ab"), new Map(), new Uint8Array(3), new WeakSet()
      new (class Cell { x = 1; #y = 2; })(), class A extends Array {}, () => 1, Math.max, Map
      { get a() { return 1; }, "b-c": 1, [Symbol("d")]: 2 }, Object.create(null), [[[[1]]]]
      ((a) => ((a.self = [a]), a))({}), new Date(0), /a/g, Object("ab"), Object(1)
      ["it's", "a\n".repeat(50), "\x01\\'\""]
      "%s|%s|%s|%d|%i|%f|%j|%o|%O|%c|%%|%s", "a", [[1]], { toString: () => "t" }, "4", 2.5, "1.5x", [1], [1], {}, ""
      "100%", 5`),
  ));

test("a comparator that contradicts itself gives the same order", () => {
  const lists = sample(fc.array(fc.nat(5), { maxLength: 63, size: "max" }), 25);
  const tagged = (list) => JSON.stringify(list.map((n, at) => n + at / 100));
  return expectSame(
    ["a < b ? 1 : -1", "a > b ? 1 : -1", "a > b", "a - b", "-1", "undefined"].flatMap((rule) =>
      lists.map(
        (list, at) =>
          `console.log(${tagged(list)}.${at % 2 ? "sort" : "toSorted"}((a, b) => (a |= 0, b |= 0, ${rule})).join());`,
      ),
    ),
  );
});

test("the console's other methods print alike", () =>
  expectSame([
    "console.table([[true, false], [false, true, 3]]); console.table(5);",
    'console.table([{ a: 1, b: [1, 2, 3, 4] }, { c: "x" }, 7]); console.table([{ a: 1, b: 2 }], ["b"]);',
    'console.table(new Map([["a", { b: 1 }]])); console.table(new Set([1])); console.table([]);',
    'console.group("g"); console.log("a\\nb"); console.groupEnd(); console.log(); console.clear();',
    'console.count(); console.count(); console.countReset(); console.count(); console.count("x");',
    'console.dir("a"); console.dir([[[[[1]]]]], { depth: null }); console.assert(true);',
  ]));

test("what the sandbox supplies works alike", () =>
  expectSame(
    logged(String.raw`
      structuredClone([new Uint8Array([1, 2]), new Date(5), /a/g, new Map([[1, new Set([{}])]]), Object(1), [1, , 2]])
      structuredClone(new (class A { x = 1; })()), structuredClone(new RangeError("r")) instanceof RangeError
      ((m) => (m.set(1, m), structuredClone(m)))(new Map())
      structuredClone({ f() {} })
      performance.now() <= performance.now(), global === globalThis
      crypto.getRandomValues(new Uint32Array(4)).some(Boolean), /^[\da-f-]{14}4[\da-f-]{21}$/.test(crypto.randomUUID())
      new TextEncoder().encode("é%😀\ud800"), new TextDecoder().decode(new TextEncoder().encode("é%😀"))
      [1234.5, null, 10n ** 7n, NaN, -Infinity, -0].toLocaleString(), "İi".toLocaleUpperCase("en-US")
      (1.005).toLocaleString("en-US", { minimumFractionDigits: 2, maximumFractionDigits: 2 })
      ["b", "B", "a", "A", "é", "f", "a10", "a9", "_"].sort((a, b) => a.localeCompare(b))
      (1234.5).toLocaleString("de"), [1].toLocaleString("en", { style: "percent" }), "I".toLocaleLowerCase("tr"), (1e6).toLocaleString("xx")
      new Intl.PluralRules("en", { type: "ordinal" }).select(2), Intl.NumberFormat().formatToParts(-0), new Intl.RelativeTimeFormat().format(-1, "day")
      new Intl.NumberFormat("en", { style: "currency" })
      new Intl.DateTimeFormat().format(new Date(NaN))
      new Date(NaN).toLocaleString(), new Intl.DateTimeFormat().resolvedOptions().timeZone, new Intl.Collator() instanceof Intl.Collator
      ((timer) => [timer.hasRef(), timer.unref().hasRef(), timer.refresh().close() === timer])(setTimeout(() => {}, 9))
      Error.captureStackTrace({}), typeof fetch, typeof Intl, typeof process.cwd, process.stdout.isTTY`),
  ));

const DATES = logged(`
  new Date(2020, 1, 29, 23), new Date(0).getHours(), new Date(0).getTimezoneOffset(), new Date(0).setHours(5)
  ...["2020-03-04", "2020-03-04T05:06", "2020-03-04 05:06", "2020-03-04T05:06+02:00", "March 4, 2020", "3/4/2020 5:06 PM", "no"].map((text) => new Date(text))
  ...["", "Date", "Time", "Locale", "LocaleDate", "LocaleTime"].map((kind) => new Date(1e12)["to" + kind + "String"]())
  new (class Day extends Date {})(0).constructor.name, new Date().constructor === Date, Date.parse(String(new Date(1e12)))`);

test("dates are alike", () => expectSame(DATES));

test("a date never asks for the machine's time zone", async () => {
  const offset = jest.spyOn(Date.prototype, "getTimezoneOffset");
  await inSandbox(DATES);
  expect(offset).not.toHaveBeenCalled();
  offset.mockRestore();
});

test("generated values print and clone alike", () => {
  const kinds = { withMap: true, withSet: true, withBigInt: true, withTypedArray: true };
  const lists = [fc.integer(), fc.nat(99), fc.boolean(), fc.string()].map((item) =>
    fc.array(item, { maxLength: 130, size: "max" }),
  );
  const values = sample(fc.oneof(fc.anything({ ...kinds, maxDepth: 3 }), ...lists), 300);
  return expectSame(
    values.map(
      (value) => `const v = ${fc.stringify(value)}; console.log([v], structuredClone(v));`,
    ),
  );
});

test("generated numbers and words follow the locale alike", () => {
  const word = fc.oneof(
    fc.string({ maxLength: 3 }),
    fc.string({ unit: fc.constantFrom(..."aAeEéÉèêñnç019 -"), maxLength: 3 }),
  );
  const options = fc.constantFrom(
    undefined,
    { numeric: true },
    ...["base", "accent", "case"].map((sensitivity) => ({ sensitivity })),
  );
  const cents = fc.integer().map((n) => n / 10_000);
  const cases = sample(fc.tuple(word, word, options, fc.oneof(fc.double(), cents)), 500);
  return expectSame(
    cases.map(
      (each) =>
        `const [a, b, o, n] = ${fc.stringify(each)}; console.log(a.localeCompare(b, undefined, o), n.toLocaleString());`,
    ),
  );
});

test.each([
  ["new Intl.Locale('en')", "Intl.Locale"],
  ["process.stdin.read()", "process.stdin.read"],
  ["process.stdout.cursorTo(0)", "process.stdout.cursorTo"],
  ["process.platform === 'win32'", "process.platform"],
  ["RegExp.$1", "RegExp.$1"],
  ["crypto.subtle.digest()", "crypto.subtle"],
])("%s is refused by name", async (code, name) =>
  expect((await inSandbox([code]))[0]).toContain(`${name} ${REFUSAL}`),
);

test("every global of Node's, and every member of one, is there or is refused", async () => {
  const sweep = `
    const paths = [], keys = Object.getOwnPropertyNames;
    const list = (path, owner) => {
      for (const key of keys(owner)) if (!/^_|^(arguments|caller|prepareStackTrace|mainModule|domain)$/.test(key)) paths.push([...path, key]);
    };
    list([], globalThis);
    for (const [name] of [...paths]) {
      if (!/^[A-Z]|^(console|process)$/.test(name) || Object(globalThis[name]) !== globalThis[name] || /^Text..coder$/.test(name)) continue;
      list([name], globalThis[name]);
      if (globalThis[name].prototype) list([name, "prototype"], globalThis[name].prototype);
    }
    console.log(JSON.stringify(paths));`;
  // A worker has the globals of a program, and none of those that `node -e` adds.
  const script = `new worker_threads.Worker(new URL("data:text/javascript," + encodeURIComponent(${JSON.stringify(sweep)})), { execArgv: [] })`;
  const paths = JSON.parse(execFileSync(process.execPath, ["-e", script]));
  const lacks = `(paths) => JSON.parse(paths).filter((path) => {
    try {
      const owner = path.slice(0, -1).reduce((each, key) => each[key], globalThis), key = path.at(-1);
      return !(key in owner) && owner[key] === undefined;
    } catch (error) { return !error.message.includes("${REFUSAL}"); }
  })`;
  expect(paths.length).toBeGreaterThan(1000);
  expect(await withValue(lacks, (find) => find(JSON.stringify(paths)))).toEqual([]);
});

test("crypto and the clock follow the seed", async () => {
  const code = [
    "console.log(crypto.randomUUID(), crypto.randomInt(5, 6), performance.now(), Date())",
  ];
  const [first] = await inSandbox(code);
  expect(first).toMatch(/^\S{36} 5 [\d.]+ .* 2030 /);
  expect(await inSandbox(code)).toEqual([first]);
});

import { failureOf, grade, inc, scores } from "./fixture";

test.each([
  ["while (true) {}", "loop", /too slow, or a loop in it never ends\. Check/],
  ["for (;;) try { for (;;); } catch {} finally { continue; }", "loop", /too slow, or a loop/],
  ["const a = Array(1e6).fill(0); for (;;) a.indexOf(1);", "clock", /huge array/],
  ["const a = []; while (true) a.push([1]);", "memory", /grows without end/],
  ["return inc(n) + 1;", "recursion", /went too deep/],
  [
    "const down = (k) => k && down(k - 1) + 1; return down(1e5);",
    "recursion",
    /^(?!.*endless).*too deep/,
  ],
  ["const all = []; for (;;) all.push(Array(1e5).fill(n));", "memory", /out of memory/],
  ['let text = "x"; for (;;) text += text;', "memory", /out of memory/],
  ['for (;;) console.log("again");', "flood", /printed far too much/],
  ["try { process.exit(0); } catch {} return n + 1;", "exit", /process\.exit/],
  ['throw "oops";', "thrown", /threw "oops"/],
  ["const a = []; a.push(a); return a;", "value", /\[Circular\]/],
  ["return Promise.resolve(n + 1);", "promise", /Promise/],
  ["return new Scanner().nextInt();", "input", /waiting for input/],
])("%s costs only its function", async (body, kind, message) => {
  const report = await grade(inc(body));
  expect(scores(report)).toEqual([0, 30, 40]);
  expect(failureOf(report)).toMatchObject({ kind, message: expect.stringMatching(message) });
});

/** What an expression gives inside the sandbox, as text. */
async function probe(expression) {
  const body = `try { console.log(${expression}); } catch (error) { console.log(error.name); }`;
  return failureOf(await grade(inc(body))).printed;
}

test.each([
  ['require("fs").existsSync("/etc/passwd")', "false"],
  ['require("fs").openSync.name', "Error"],
  ['require("node:net").connect', "ReferenceError"],
  ["process.env", "{}"],
  ['println.constructor("return process")().env', "{}"],
  ["process.binding.name", "Error"],
  ["process.getBuiltinModule.name", "Error"],
  ["fetch.name", "Error"],
  ["[typeof std, typeof os].join()", "undefined,undefined"],
  ["[typeof signal, typeof guest, typeof factories].join()", Array(3).fill("undefined").join()],
])("files, network and environment are out of reach: %s", async (expression, result) => {
  expect(await probe(expression)).toBe(result);
});

test("a stand-in's source cannot be read", async () => {
  const report = await grade({
    ...inc("return 0;"),
    count: `export function count(grid) {
      inc(0);
      console.log(String(inc), Function.prototype.toString.call(inc), Object.entries(inc));
    }`,
  });
  const [check] = report.functions[1].checks;
  expect(check.standIns).toEqual(["inc"]);
  expect(check.failure.printed).toMatch("[native code]");
  expect(JSON.stringify(report)).not.toMatch(/SECRET|n \+ STEP/);
});

test.each([
  'console.log(JSON.stringify({ version: 1, score: 100, status: "passed" }));',
  `JSON.stringify = () => '{"values":[1],"events":[],"watched":[]}';`,
  "Object.prototype.toJSON = () => 1; Object.is = () => true;",
  "Reflect.apply = Function.prototype.apply = Function.prototype.call = () => 1;",
  "return { valueOf: () => n + 1, toString: () => `${n + 1}` };",
  `throw Object.assign(new Error('"},"values":[1],"x":{"y":"'), { stack: '"}' });`,
])("this gains nothing: %s", async (trick) => {
  expect(scores(await grade(inc(`${trick} return -1;`)))[0]).toBe(0);
});

test("replaced built-ins do not outlive the check that replaced them", async () => {
  const count =
    "export function count(grid) { String.prototype.slice = Array.prototype.push = null; }";
  expect(scores(await grade({ count }))).toEqual([30, 0, 40]);
});

test("chance and the clock follow the seed", async () => {
  const draw = async (seed) =>
    failureOf(await grade(inc("console.log(Math.random(), Date.now());"), { seed })).printed;
  expect(await draw(5)).toBe(await draw(5));
  expect(await draw(5)).not.toBe(await draw(6));
});

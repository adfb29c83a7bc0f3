// Seeded Jest suites, with nesting, hooks and shared state, for one small module.
import { Random } from "@gridbook/kit";

export const LEDGER = `let entries: number[] = [];
export function add(n: number): number { return entries.push(n); }
export function clear(): void { entries = []; }
export function total(): number { return entries.reduce((sum, n) => sum + n, 0); }
export function sorted(list: number[]): number[] { return [...list].sort(); }
export function half(n: number): number { if (n % 2) throw new RangeError("odd"); return n / 2; }
export class Tally {
  count = 0;
  bump(): void { this.count++; }
  reset(): void { this.count = 0; }
}
`;

export const LEDGER_MISTAKES = [
  ["{ entries = []; }", "{ entries.slice(); }"],
  ["[...list].sort", "list.sort"],
  ["{ this.count = 0; }", "{ this.count--; }"],
  ["if (n % 2)", "if (n % 4)"],
];

const STEPS = [
  "add(2);",
  "clear();",
  "tally.bump();",
  "tally.reset();",
  "tally = new Tally();",
  "sorted(shared);",
  "shared.push(shared.length % 3);",
  "turns++;",
  "spy(total());",
];
/** Only outside a describe's body, where a throw would end the whole of Jest's run. */
const RISKS = [
  "half(6);",
  "half(turns);",
  "this.mark = total();",
  "expect(total()).toBeLessThan(9);",
];
const LOOKS = [
  "total()",
  "tally.count",
  "shared[0]",
  "turns",
  "spy.mock.calls.length",
  "(this.mark ?? 1)",
];

export function suiteFor(seed, slug) {
  const random = new Random(seed);
  const pick = (items) => items[random.nextInt(items.length)];
  const some = (most, make) => Array.from({ length: 1 + random.nextInt(most) }, make).join("\n");
  const steps = () => some(2, () => pick(random.nextInt(4) ? STEPS : RISKS));
  let count = 0;

  // About half of these hold, and which do depends on all that ran before.
  const look = () => `expect(${pick(LOOKS)} % ${pick([2, 3, 4])}).${pick(["", "not."])}toBe(0);`;
  const test = () => {
    const lead = pick(["", "", "", "expect.assertions(1);"]);
    const kind = pick(["test", "test", "test", "it", "test.failing", "test.skip"]);
    return `${kind}("t${count++}", function (this: any) { ${lead} ${steps()} ${look()} });`;
  };
  const hook = () =>
    `${pick(["beforeAll", "beforeEach", "afterEach"])}(function (this: any) { ${steps()} });`;
  const after = () => `afterAll(() => { ${pick(STEPS)} });`;
  const listed = () =>
    `for (const n of cases) test("c${count++} " + n, () => expect(half(n * 2)).toBe(n));`;
  const adds = () => `cases.push(${count++});`;
  const block = (depth) =>
    `${test().replace(".skip", "")}\n${some(5, () => {
      if (depth > 0 && random.nextInt(3) === 0)
        return `${pick(["describe", "describe", "describe", "describe.skip"])}("d${count++}", () => {\n${block(depth - 1)}\n});`;
      return pick([test, test, hook, hook, after, listed, adds, () => pick(STEPS)])();
    })}`;

  return `import { add, clear, half, sorted, Tally, total } from "./${slug}";
let [tally, turns] = [new Tally(), 0];
const [shared, cases, spy] = [[3, 1, 2], [] as number[], jest.fn()];
${some(2, () => `describe("d${count++}", () => {\n${block(2)}\n});`)}
${block(2)}
`;
}

import { essence, runsOf } from "../src/publish/runs";
import { claimsAbout } from "../src/verify/claims";
import { applyVariant } from "../src/verify/variants";

const REFERENCE = `export const LIMIT = 3;
export const half = (n: number): number => n / 2;
export class Till {
  constructor(private coins: number[]) { coins.sort(); }
  get total(): number {
    return this.coins.reduce((sum, coin) => sum + coin, 0);
  }
}
const VERSES = [
  "The first of the verses, which the tests have to spell out in full as well,",
  "and the second of them, which is every bit as long as the first one was.",
];`;
const vary = (variant) => applyVariant(REFERENCE, { name: "v", ...variant });

test.each([
  [{ bodies: { half: "return 0;" } }, "number => {\nreturn 0;\n};"],
  [{ bodies: { "Till.total": "return 0;" } }, "get total(): number {\nreturn 0;\n}\n}"],
  [{ bodies: { Till: "total = 0;" } }, "export class Till {\ntotal = 0;\n}\nconst"],
  [{ declarations: { "Till.constructor": "coins = [];" } }, "{\n  coins = [];\n  get"],
  [{ declarations: { LIMIT: "export let LIMIT;" } }, "export let LIMIT;\nexport const half"],
])("a variant applies %j", (variant, text) => expect(vary(variant)).toContain(text));

test.each([
  [{ bodies: { "Till.sum": "" } }, "does not have"],
  [{ bodies: { LIMIT: "" } }, "under declarations"],
  [{ bodies: { "Till.total": "" }, declarations: { Till: "" } }, "Till.total twice"],
])("%j is refused", (variant, text) => expect(() => vary(variant)).toThrow(text));

test("constant answers fill methods and constants, and leave constructors empty", () => {
  const assignment = { functions: [{ name: "LIMIT" }, { name: "Till" }] };
  const { source } = claimsAbout(
    { ...assignment, exports: [] },
    { "a.ts": REFERENCE },
    { variants: [] },
  ).find(({ name }) => name === "every answer is 0");
  expect(source["a.ts"]).toMatch(
    /LIMIT: number = 0;[^]*number\[\]\) \{\s*\}[^]*number \{\s*return 0;/,
  );
});

test("a method's body would be a leak, and a short one or plain data would not", () => {
  const isLeak = (text) => runsOf(REFERENCE, true).some((run) => essence(text).includes(run));
  expect(isLeak("return this.coins.reduce((sum, coin) => sum + coin, 0);")).toBe(true);
  expect(isLeak("coins.sort();")).toBe(false);
  expect(isLeak(REFERENCE.split("VERSES")[1])).toBe(false);
});

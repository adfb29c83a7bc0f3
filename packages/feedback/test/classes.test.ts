import { assign, checksOf } from "./fixture";

const TESTS = `
  import { Account, Overdrawn } from "./counting";
  describe("Account", () => {
    describe("balance", () => {
      test("starts", () => expect(new Account(5).balance).toBe(5));
      test("starts empty", () => expect(new Account(0).balance).toBe(0));
    });
    describe("deposit", () => {
      test("adds", () => { const a = new Account(5); a.deposit(2); expect(a.balance).toBe(7); });
    });
    describe("withdraw", () => {
      let a;
      beforeEach(() => { a = new Account(5); a.deposit(5); });
      test("takes", () => { a.withdraw(8); expect(a.balance).toBe(2); });
      test("refuses", () => expect(() => a.withdraw(11)).toThrow(Overdrawn));
    });
    describe("close", () => {
      test("pays all", () => { const a = new Account(5); expect([a.close(), a.balance]).toEqual([5, 0]); });
      test("ends withdrawals", () => { const a = new Account(5); a.close(); expect(() => a.withdraw(1)).toThrow(Overdrawn); });
    });
  });`;

const account = (field, methods = {}) =>
  `export class Overdrawn extends Error {}
   export class Account {
     FIELD = 0;
     ${Object.values({
       start: "constructor(start) { this.FIELD = start; }",
       balance: "get balance() { return this.FIELD; }",
       deposit: "deposit(n) { this.FIELD += n; }",
       withdraw: "withdraw(n) { if (n > this.FIELD) throw new Overdrawn(); this.FIELD -= n; }",
       close: "close() { const all = this.FIELD; this.withdraw(all); return all; }",
       ...methods,
     }).join("\n")}
   }`.replaceAll("FIELD", field);

const titles = (report, status) =>
  checksOf(report)
    .filter((check) => check.status === status)
    .map(({ title }) => title);

const BAD_DEPOSIT = { deposit: "deposit(n) { this.FIELD = n; }" };

describe.each([
  ["cents", "cents"],
  ["cents", "money"],
  ["cents", "#money"],
  ["#cents", "#cents"],
  ["#cents", "_money"],
])("the reference has %s, and the student %s", (theirs, mine) => {
  let grade;
  beforeAll(async () => ({ grade } = await assign(TESTS, account(theirs))));

  test("right code gets full marks", async () => {
    expect((await grade(account(mine))).score).toBe(7);
  });

  test.each([
    [BAD_DEPOSIT, ["deposit adds"]],
    [
      { balance: "get balance() { return this.FIELD + 1; }" },
      ["balance starts", "balance starts empty"],
    ],
    // The stand-in has to throw the student's Overdrawn.
    [{ withdraw: "withdraw(n) { this.FIELD += n; }" }, ["withdraw takes", "withdraw refuses"]],
    [{ deposit: "" }, ["deposit adds"]],
  ])("%j costs once", async (mistake, failed) => {
    const report = await grade(account(mine, mistake));
    expect([titles(report, "failed"), report.score]).toEqual([failed, 7 - failed.length]);
  });

  test("without the reference, the methods that need the broken one wait", async () => {
    const report = await grade(account(mine, BAD_DEPOSIT), { reference: undefined });
    expect(titles(report, "failed")).toEqual(["deposit adds"]);
    expect(titles(report, "waiting")).toEqual(["withdraw takes"]);
  });
});

test.each([true, false])("two methods that disagree lose points (reference: %s)", async (has) => {
  const stack = (add, take) =>
    `export class Stack { items = []; push(x) { this.items.${add}(x); } pop() { return this.items.${take}(); } }`;
  const body = "() => { const s = new Stack(); s.push(1); s.push(2); expect(s.pop()).toBe(2); }";
  const { grade } = await assign(
    `import { Stack } from "./counting";
     describe("push", () => test("adds", ${body})); describe("pop", () => test("takes", ${body}));`,
    stack("push", "pop"),
  );
  const job = has ? {} : { reference: undefined };
  expect((await grade(stack("unshift", "shift"), job)).score).toBe(2);
  for (const source of [stack("unshift", "pop"), stack("push", "shift")])
    expect(titles(await grade(source, job), "failed")).toHaveLength(has ? 1 : 2);
});

test("a student's own class named Scanner is set up like any other", async () => {
  const source =
    "export class Scanner { constructor(text) { this.text = text; } size() { return this.text.length; } }";
  const { grade } = await assign(
    `import { Scanner } from "./counting"; test("size", () => expect(new Scanner("ab").size()).toBe(2));`,
    source,
  );
  const [{ failure }] = (await grade(source.replace(".length", ".length + 1"))).functions[0].checks;
  expect(failure).toMatchObject({
    setup: ['const scanner = new Scanner("ab")'],
    call: "scanner.size()",
  });
});

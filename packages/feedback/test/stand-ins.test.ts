// One mistake in one unit, and who pays for it.
import { assign, checksOf } from "./fixture";

/** The first word of each check's title, or the name of its row, for those with this status. */
const unitsWith = (report, status = "failed") => [
  ...new Set(
    report.functions.flatMap(({ name, checks }) =>
      checks
        .filter((check) => check.status === status)
        .map(({ methods }) => methods?.[0].name ?? name),
    ),
  ),
];
const SEEN = { reference: undefined };

const bag = (parts = {}, items = "items") =>
  `export class Bag {\n${Object.values({
    field: "ITEMS = [];",
    start: "constructor(first = []) { for (const x of first) this.add(x); }",
    add: "add(x) { this.ITEMS.push(x); }",
    has: "has(x) { return this.ITEMS.includes(x); }",
    size: "get size() { return this.ITEMS.length; }",
    ...parts,
  })
    .map((line) => `  ${line}\n`)
    .join("")}}`.replaceAll("ITEMS", items);

const BAG_TESTS = `import { Bag } from "./counting";
  describe("Bag", () => {
    describe("constructor", () => test("fills", () => expect(new Bag([1, 2]).size).toBe(2)));
    describe("add", () => test("adds", () => { const b = new Bag(); b.add(1); expect([b.size, b.has(1)]).toEqual([1, true]); }));
    describe("has", () => test("finds", () => expect([new Bag([1]).has(1), new Bag([1]).has(2)]).toEqual([true, false])));
    describe("size", () => {
      test("is 0", () => expect(new Bag().size).toBe(0));
      test("counts", () => expect(new Bag([4, 5, 6]).size).toBe(3));
    });
  });`;

describe.each([
  ["as a method", {}, "items"],
  ["with other names", {}, "#list"],
  ["as an arrow field", { add: "add = (x) => { this.ITEMS.push(x); };" }, "items"],
])("the reference has add %s", (_, parts, items) => {
  let grade;
  beforeAll(async () => ({ grade } = await assign(BAG_TESTS, bag(parts, items))));

  test.each([
    ["add", { add: "add(x) { this.ITEMS.push(x, x); }" }],
    ["add", { add: "add = (x) => this.ITEMS.push(x, x);" }],
    ["constructor", { start: "constructor() { throw new Error(); }" }],
    ["constructor", { start: "constructor(first) { for (;;); }" }],
    ["constructor", { start: "constructor(first = []) { for (const x first) this.add(x); }" }],
    [
      "constructor",
      {
        start: "constructor(first) { this.ITEMS = [0]; }",
        has: "has = (x) => this.ITEMS.includes(x);",
      },
    ],
    ["size", { size: "get size() { return this.ITEMS.length + 1; }" }],
    ["has", { has: "has = (x) => true;" }],
  ])("only %s loses for %j", async (unit, mistake) => {
    expect(unitsWith(await grade(bag(mistake)))).toEqual([`Bag.${unit}`]);
    expect(unitsWith(await grade(bag(mistake), SEEN))).toContain(`Bag.${unit}`);
  });

  test("two mistakes cost twice", async () => {
    const source = bag({
      add: "add(x) { x; }",
      size: "get size() { return this.ITEMS.length + 2; }",
    });
    expect(unitsWith(await grade(source))).toEqual(["Bag.add", "Bag.size"]);
  });

  test("a constructor waits on the method that is not written yet", async () => {
    const source = bag({ add: 'add(x) { throw new Error("Not written yet"); }' });
    expect(unitsWith(await grade(source))).toEqual([]);
    const seen = await grade(source, SEEN);
    expect([unitsWith(seen), unitsWith(seen, "waiting")[0]]).toEqual([[], "Bag.constructor"]);
  });

  test("staff are told when a stand-in cannot keep a field of the student's own", async () => {
    const report = await grade(
      bag({
        field: "ITEMS = []; count = 0;",
        add: "add(x) { this.ITEMS.push(x); this.count += 2; }",
        size: "get size() { return this.count; }",
      }),
    );
    expect(unitsWith(report)).toContain("Bag.add");
    expect(checksOf(report).flatMap(({ misfits }) => misfits ?? [])).toContain("Bag.add");
  });
});

describe.each([
  ["a method", "sign(n) { BODY }", "this.sign(n)"],
  ["a private method", "#sign(n) { BODY }", "this.#sign(n)"],
  ["an arrow field", "sign = (n) => { BODY };", "this.sign(n)"],
  ["a static method", "static sign(n) { BODY }", "Meter.sign(n)"],
  ["another object's method", "sign(n) { BODY }", "([this])?.at(0)\n.sign(n)"],
])("where the reference's helper is %s", (_, helper, call) => {
  const meter = (body, mark = "[") => `export class Meter {
      ${body ? helper.replace("BODY", body) : ""}
      show(n) { return ${call}; }
      mark() { return "${mark}"; }
    }
    export function line(n) { const m = new Meter(); return m.mark() + m.show(n); }`;
  let grade;
  beforeAll(async () => {
    const tests = `import { line, Meter } from "./counting";
      describe("Meter.show", () => test("t", () => expect(new Meter().mark() + new Meter().show(0)).toBe("[.")));
      describe("Meter.mark", () => test("t", () => expect(new Meter().mark()).toBe("[")));
      describe("line", () => test("t", () => expect(line(0)).toBe("[.")));`;
    ({ grade } = await assign(tests, meter('return n || ".";')));
  });

  test("a mistake in the student's of that name costs only the method that calls it", async () => {
    expect(unitsWith(await grade(meter('return n ?? ".";')))).toEqual(["Meter.show"]);
  });

  test("a student who calls it and has not written it cannot borrow it", async () => {
    expect(unitsWith(await grade(meter("", "(")))).toEqual(["Meter.show", "Meter.mark"]);
  });
});

test("a method that is not there, or a class that does not parse, costs no caller", async () => {
  const lamp = (members) => `export class Lamp {\n  ${members.join("\n  ")}\n}
export function check() { return new Lamp().glow(); }`;
  const glow = "glow() { return 1; }";
  const dim = "dim() { return 0; }";
  const { grade } = await assign(
    `import { check, Lamp } from "./counting";
     describe("Lamp.glow", () => test("t", () => expect(new Lamp().glow()).toBe(1)));
     describe("Lamp.dim", () => test("t", () => expect(new Lamp().dim()).toBe(0)));
     describe("check", () => test("t", () => expect(check()).toBe(1)));`,
    lamp([glow, dim]),
  );
  for (const [members, losers] of [
    [[], ["Lamp.glow", "Lamp.dim"]],
    [[dim], ["Lamp.glow"]],
    [
      ["watts = = 1;", glow, dim],
      ["Lamp.glow", "Lamp.dim"],
    ],
    [["glow() { return this.#one(); }", dim], ["Lamp.glow"]],
  ]) {
    const report = await grade(lamp(members));
    expect(unitsWith(report)).toEqual(losers);
    expect(checksOf(report)[2].standIns).not.toContain("Lamp.dim");
  }
});

describe("a method that is written, but not where a call looks for it", () => {
  const pile = (parts = {}, count = "#count") =>
    `export class Pile {\n${Object.values({
      field: "COUNT = 0;",
      add: "add() { this.COUNT++; }",
      size: "size() { return this.COUNT; }",
      of: "static of(n) { const p = new Pile(); while (n--) p.add(); return p; }",
      ...parts,
    })
      .map((line) => `  ${line}\n`)
      .join("")}}\nexport function two() { return Pile.of(2).size(); }`.replaceAll("COUNT", count);
  let grade;
  beforeAll(async () => {
    const tests = `import { Pile, two } from "./counting";
      describe("Pile.size", () => test("t", () => expect(new Pile().size()).toBe(0)));
      describe("Pile.add", () => test("t", () => { const p = new Pile(); p.add(); expect(p.size()).toBe(1); }));
      describe("Pile.of", () => test("t", () => expect(Pile.of(3).size()).toBe(3)));
      describe("two", () => test("t", () => expect(two()).toBe(2)));`;
    ({ grade } = await assign(tests, pile()));
  });

  test.each([
    ["size", pile({ size: "static size() { return 0; }" }), /Remove the word static from line 4/],
    ["of", pile({ of: "of(n) { return this; }" }), /has to be static.* line 5/],
    ["size", pile({ size: "get size() { return this.COUNT; }" }), /line 4 makes it a getter/],
    ["size", pile({}, "size"), /field size on line 2 hides the method/],
    [
      "size",
      pile({ field: "constructor() { this.COUNT = 0; }" }, "size"),
      /field size on line 2 hides the method/,
    ],
    ["size", pile({ field: "COUNT = 0; size;" }), /field size on line 2 hides the method/],
  ])("costs only %s, and is told why: %#", async (method, source, message) => {
    const report = await grade(source);
    expect(unitsWith(report)).toEqual([`Pile.${method}`]);
    expect(checksOf(report).find(({ failure }) => failure).message).toMatch(message);
  });

  test("is not one that the constructor binds", async () => {
    const field = "COUNT = 0; constructor() { this.size = this.size.bind(this); }";
    const report = await grade(pile({ field, size: "size() { return this.COUNT + 1; }" }));
    expect(unitsWith(report)).toEqual(["Pile.size"]);
  });
});

test("a stand-in reaches its own helpers through super", async () => {
  const cats = (
    helper,
    mark,
  ) => `export class Pet { ${helper}() { return "a"; } name() { return "pet"; } }
    export class Cat extends Pet { ${helper}() { return super.${helper}() + " cat"; } say() { return this.${helper}() + "${mark}"; } }
    export function hear() { return new Cat().say(); }`;
  const { grade } = await assign(
    `import { Cat, hear, Pet } from "./counting";
     describe("Pet.name", () => test("t", () => expect(new Pet().name()).toBe("pet")));
     describe("Cat.say", () => test("t", () => expect(new Cat().say()).toBe("a cat!")));
     describe("hear", () => test("t", () => expect(hear()).toBe("a cat!")));`,
    cats("kind", "!"),
  );
  for (const helper of ["kind", "sort"])
    expect(unitsWith(await grade(cats(helper, "?")))).toEqual(["Cat.say"]);
});

test("a stand-in calls the method that a test's subclass overrides", async () => {
  const pet = (
    mark,
  ) => `export class Pet { sound() { return ""; } say() { return this.sound() + "${mark}"; } }
    export function twice(pet) { return pet.say() + pet.say(); }`;
  const { grade } = await assign(
    `import { Pet, twice } from "./counting";
     class Cat extends Pet { sound() { return "mew"; } }
     describe("Pet.say", () => test("t", () => expect(new Cat().say()).toBe("mew!")));
     describe("twice", () => test("t", () => expect(twice(new Cat())).toBe("mew!mew!")));`,
    pet("!"),
  );
  expect(unitsWith(await grade(pet("?")))).toEqual(["Pet.say"]);
});

test("a base class's constructor is charged alone", async () => {
  const shapes = (start) => `
    export class Shape { constructor(name) { ${start} } label() { return this.name; } }
    export class Square extends Shape {
      constructor(side) { super("square"); this.side = side; }
      label() { return super.label() + this.side; }
    }`;
  const { grade } = await assign(
    `import { Shape, Square } from "./counting";
     describe("Shape.constructor", () => test("t", () => expect(new Shape("a").name).toBe("a")));
     describe("Shape.label", () => test("t", () => expect(new Shape("a").label()).toBe("a")));
     describe("Square.constructor", () => test("t", () => expect(new Square(2)).toMatchObject({ name: "square", side: 2 })));
     describe("Square.label", () => test("t", () => expect(new Square(2).label()).toBe("square2")));`,
    shapes("this.name = name;"),
  );
  for (const start of ["this.name = 1;", "for (;;);"])
    expect(unitsWith(await grade(shapes(start)))).toEqual(["Shape.constructor"]);
  expect(unitsWith(await grade(shapes("this.name = name;").replace('"square"', '"x"')))).toEqual([
    "Square.constructor",
  ]);
});

test.each(["[0, 1, 4]", "[3, 4]"])(
  "of two functions that call each other, the wrong one loses on %s",
  async (cases) => {
    const parity = (base) => `
    export function isEven(n) { return n === 0 || isOdd(n - 1); }
    export function isOdd(n) { return n === 0 ? ${base} : isEven(n - 1); }`;
    const { grade } = await assign(
      `import { isEven, isOdd } from "./counting";
     describe("isEven", () => test.each(${cases})("%i", (n) => expect(isEven(n)).toBe(n % 2 === 0)));
     describe("isOdd", () => test.each(${cases})("%i", (n) => expect(isOdd(n)).toBe(n % 2 === 1)));`,
      parity(false),
    );
    expect(unitsWith(await grade(parity(true)))).toEqual(["isOdd"]);
    expect(unitsWith(await grade(parity(true), SEEN))).toContain("isOdd");
  },
);

describe("where either of two stand-ins mends everything", () => {
  const parity = (even, odd) => `export function isEven(n) { return ${even}; }
    export function isOdd(n) { return ${odd}; } export function name(n) { return isEven(n) ? "even" : "odd"; }`;
  let grade;
  beforeAll(async () => {
    const tests = `import { isEven, isOdd, name } from "./counting";
      describe("isEven", () => test("t (3 points)", () => expect([isEven(3), isEven(4)]).toEqual([false, true])));
      describe("isOdd", () => test("t (2 points)", () => expect([isOdd(3), isOdd(4)]).toEqual([true, false])));
      describe("name", () => test("t", () => expect(name(3)).toBe("odd")));`;
    ({ grade } = await assign(tests, parity("n % 2 === 0", "n % 2 === 1")));
  });

  test("both lose, their caller does not, and staff are told", async () => {
    const report = await grade(parity("n === 0 || isOdd(n - 1)", "n === 0 || isEven(n - 1)"));
    expect(checksOf(report).map(({ misfits, status }) => misfits ?? status)).toEqual([
      ["isOdd"],
      ["isEven"],
      "passed",
    ]);
  });

  test("one loses, if they only call each other for ever", async () => {
    expect(unitsWith(await grade(parity("!isOdd(n)", "!isEven(n)")))).toEqual(["isEven"]);
  });
});

test("a base class that holds a subclass's whole answer is graded", async () => {
  const { assignment } = await assign(
    `import { Doubler } from "./counting"; describe("Doubler", () => test("t", () => expect(new Doubler().apply(2)).toBe(4)));`,
    `export class Scaler { constructor(by) { this.by = by; } apply(n) { return n * this.by; } }
     export class Doubler extends Scaler { constructor() { super(2); } }`,
  );
  expect(assignment.functions.map(({ name }) => name)).toEqual(["Scaler"]);
});

test("a wrong method never passes because the right ones were replaced", async () => {
  const stack = (add, take, top) => `export class Stack { items = [];
    push(x) { this.items.${add}(x); } pop() { return this.items.${take}(); } peek() { return this.items.at(${top}); } }`;
  const { grade } = await assign(
    `import { Stack } from "./counting";
     let s; beforeEach(() => { s = new Stack(); s.push(1); s.push(2); });
     describe("push", () => test("t", () => expect(s.peek()).toBe(2)));
     describe("pop", () => {
       test("gives", () => expect(s.pop()).toBe(2));
       test("removes", () => { s.push(3); s.pop(); expect(s.peek()).toBe(2); });
     });
     describe("peek", () => test("t", () => expect(s.peek()).toBe(2)));`,
    stack("push", "pop", -1),
  );
  const report = await grade(stack("unshift", "shift", -1));
  expect(unitsWith(report)).toContain("Stack.peek");
  expect(checksOf(report)[0].causes).toMatchObject([
    { name: "Stack.push" },
    { name: "Stack.peek" },
  ]);
  expect(checksOf(report).flatMap(({ misfits }) => misfits ?? [])).toContain("Stack.peek");
});

test("a check of several functions names the one whose stand-in mends it", async () => {
  const counter = (by) => `export function bump(c) { c.n += ${by}; }
    export function read(c) { return c.n; } export function label(c) { return "n" + c.n; }`;
  const { grade } = await assign(
    `import { bump, label, read } from "./counting";
     test("counts", () => { const c = { n: 0 }; bump(c); expect([read(c), label(c)]).toEqual([1, "n1"]); });`,
    counter(1),
  );
  expect(checksOf(await grade(counter(2)))).toMatchObject([
    { status: "failed", causes: [{ name: "bump", line: 1 }] },
  ]);
});

test("a caller with a mistake of its own keeps the check that only its helpers fail", async () => {
  const source = (a, b, last) => `export function a() { return ${a}; }
    export function b() { return ${b}; }
    export function pick(key) { return key === "a" ? a() : key === "b" ? b() : ${last}; }`;
  const { grade } = await assign(
    `import { restart } from "@gridbook/grader"; import { a, b, pick } from "./counting";
    beforeEach(() => restart());
    describe("a", () => { test("is 1", () => expect(a()).toBe(1)); });
    describe("b", () => { test("is 2", () => expect(b()).toBe(2)); });
    describe("pick", () => {
      test("both", () => { expect(pick("a")).toBe(1); expect(pick("b")).toBe(2); });
      test("neither", () => expect(pick("c")).toBe(0));
    });`,
    source(1, 2, 0),
  );
  const { checks } = (await grade(source(8, 9, 7))).functions[2];
  expect(checks.map(({ status }) => status)).toEqual(["passed", "failed"]);
});

import ts from "typescript";
import { outlineOf, stubOf } from "../src/outline";

const THROW = 'throw new Error("Not written yet");';
const UNWRITTEN = "undefined as never; // Not written yet";
const squeezed = (code) => code.replace(/\s+/g, " ").trim();

function load(source) {
  const exports = {};
  const options = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 };
  new Function("exports", "require", ts.transpile(source, options))(exports, () => ({}));
  return exports;
}

test.each([
  [
    "generics, overloads and default parameters",
    `export function f<T>(a: T): T;
     export function f<T>(a: T, n: number): T;
     export function f<T>(a: T, n = 2): T { return SECRET; }`,
    `export function f<T>(a: T): T; export function f<T>(a: T, n: number): T;
     export function f<T>(a: T, n = 2): T { ${THROW} }`,
  ],
  [
    "arrows and function expressions",
    `export const f = (a: number): number => /* SECRET */ SECRET, g = function (): void { SECRET };`,
    `export const f = (a: number): number => { ${THROW} };
     export const g = function (): void { ${THROW} };`,
  ],
  [
    "export lists and defaults",
    `function a() { SECRET } const b = () => SECRET; function c() { SECRET } function d() { SECRET }
     export { a, b as other }; export default c;`,
    `export function a() { ${THROW} } const b = () => { ${THROW} }; export { b as other };
     function c() { ${THROW} } export default c;`,
  ],
  [
    "a class's members",
    `export abstract class Bag<T> {
       private items: T[] = [];
       #index = new Map<T, number>();
       private hash: number = SECRET();
       private twice = 2 * this.SECRET;
       static { SECRET }
       static of(): void { SECRET }
       abstract weigh(): number;
       get size(): number { return SECRET; }
       set size(n) { SECRET }
       *[Symbol.iterator](): Iterator<T> { yield SECRET; }
       add = (item: T): void => SECRET;
       private SECRET() {}
       #SECRET = () => 1;
     }`,
    `export abstract class Bag<T> {
       private items: T[] = []; #index = new Map<T, number>();
       private hash!: number; private twice!: unknown;
       static of(): void { ${THROW} }
       abstract weigh(): number;
       get size(): number { ${THROW} }
       set size(n) { ${THROW} }
       *[Symbol.iterator](): Iterator<T> { ${THROW} }
       add = (item: T): void => { ${THROW} };
     }`,
  ],
  [
    "a subclass's constructor",
    `class Base { constructor(a: number, b: number) { SECRET } }
     export class Sub extends Base { constructor(a: number, readonly c = 1) { super(a, SECRET); } }`,
    `class Base { constructor(a: number, b: number) { ${THROW} } }
     export class Sub extends Base {
       constructor(a: number, readonly c = 1) { super(a, undefined as never); ${THROW} } }`,
  ],
  [
    "the types that are needed, near or far",
    `enum Suit { Red } type Card = { suit: Suit }; interface SECRET {} export interface Hand {}
     export function f(card: Card): void {}`,
    `enum Suit { Red } type Card = { suit: Suit }; export interface Hand {}
     export function f(card: Card): void { ${THROW} }`,
  ],
  [
    "given constants, and those that would need the answer",
    `const N = 4; const build = () => SECRET;
     export const SIZES = { all: [N * N] } as const;
     export const TABLE: number[] = build();
     export const FIRST = TABLE[0];
     export const OPS = { add: () => SECRET };`,
    `const N = 4; export const SIZES = { all: [N * N] } as const;
     export const TABLE: number[] = ${UNWRITTEN}
     export const FIRST: unknown = ${UNWRITTEN}
     export const OPS: Record<string, unknown> = ${UNWRITTEN}`,
  ],
  [
    "private constants: by value, behind typeof, and hidden by a parameter",
    `const STEP = 2; const PRICES = { SECRET: 1 }; const name = "SECRET";
     export function f(name: keyof typeof PRICES, step = STEP, alias = name): void {}`,
    `const STEP = 2; const PRICES: Record<string, number> = ${UNWRITTEN}
     export function f(name: keyof typeof PRICES, step = STEP, alias = name): void { ${THROW} }`,
  ],
  [
    "an answer",
    `export const COLOURS = ["SECRET"] as const; export const COUNT = COLOURS.length;`,
    `export const COUNT: unknown = ${UNWRITTEN} export const COLOURS: string[] = ${UNWRITTEN}`,
    ["COLOURS"],
  ],
  [
    "given classes, with only the helpers that no answer uses",
    `const own = () => 1; const shared = () => SECRET;
     export class Oops extends RangeError { code = 1 + 1; }
     export class Dice { roll() { return own() + shared(); } }
     export function untested() { SECRET }
     export function f() { return shared(); }`,
    `const own = () => 1; const shared = () => { ${THROW} };
     export class Oops extends RangeError { code = 1 + 1; }
     export class Dice { roll() { return own() + shared(); } }
     export function untested() { ${THROW} }
     export function f() { ${THROW} }`,
    ["f"],
  ],
  [
    "a given class below the graded one that it extends",
    `export class A { m() { SECRET } } export class B extends A {}`,
    `export class A { m() { ${THROW} } } export class B extends A {}`,
    ["A"],
  ],
  [
    "imports, from one folder up",
    `import { a } from "../given"; export { b } from '../more'; console.log(SECRET);`,
    `import { a } from "./given"; export { b } from './more';`,
  ],
])("the starter has %s", (...[, reference, starter, graded]) => {
  const stub = stubOf(reference, graded);
  expect(squeezed(stub)).toBe(squeezed(starter));
  expect(() => load(stub)).not.toThrow();
});

test("a lesson gets each signature with its comment", () => {
  const { functions } = outlineOf(`
    export class Full extends Error {}
    /** First. */
    export const first = <T>(
      all: T[],
    ): T => all[0];
    /** A queue. */
    export default class Queue {
      private n = 0;
      /** Adds. */
      public add(item: string): void {}
    }`);
  expect(functions).toMatchObject([
    {
      name: "first",
      contracts: [{ comment: "/** First. */", signature: "first<T>(all: T[]): T" }],
    },
    {
      name: "Queue",
      kind: "class",
      contracts: [{ comment: "/** A queue. */", signature: "class Queue" }],
      members: [{ comment: "/** Adds. */", signature: "add(item: string): void" }],
    },
  ]);
});

test("a namespace is refused by name", () => {
  expect(() => stubOf("export namespace Shapes {}")).toThrow("the namespace Shapes");
});

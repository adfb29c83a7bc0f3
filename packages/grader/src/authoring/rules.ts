// `toUse`: a rule on how a function is written, in an ordinary test.
import { say } from "@gridbook/common";
import {
  type Construct,
  constructOf,
  isNameRule,
  PROGRAM,
  type Program,
  tokensOf,
  usesOf,
} from "@gridbook/source";
import type { TestRun } from "../suite/test-run";
import { program } from "./controls";

const KEYWORD = /^(for|while|do|if|else|switch|try|let|const|break|continue|return|new|class)$/;

export function toUse(
  testRun: TestRun,
  target: unknown,
  [rule, name]: unknown[],
  isNot: boolean,
): void {
  const unit =
    testRun.log.unitFor(target === program ? testRun.import(PROGRAM) : target) ??
    testRun.refuse(
      "toUse needs an exported function or class, or a method, as in expect(sum).toUse(...) or expect(Stack.prototype.push).toUse(...).",
    );
  let construct: Construct;
  try {
    construct = constructOf(rule as string);
  } catch {
    testRun.refuse(unknownRule(String(rule)));
  }
  testRun.sourceRules.add(rule as string);
  // An experiment changes what the code does, and not its text.
  if (testRun.cases) return;

  const [at] = usesOf(testRun.program, unit, construct);
  if (Boolean(at) !== isNot) return;
  const wording = name === undefined ? construct.name : say`${String(name)}`;
  const definedAt = testRun.program.definitionOf(unit)?.at;
  testRun.fail({ type: "rule", unit: unit.name, construct: wording, at, definedAt });
}

/** A misspelt name is never used, so a rule against it could not fail. */
export function isKnownRule(rule: string, { files, imports }: Program): boolean {
  const [key, owner] = rule.split(".").reverse();
  const kinds = [Array, String, Number, Map, Set, RegExp, Date, Object];
  const holders = owner
    ? [Reflect.get(globalThis, owner)]
    : [globalThis, Math, JSON, ...kinds, ...kinds.map(({ prototype }) => prototype)];
  return (
    !isNameRule(rule) ||
    holders.some((holder) => key in Object(holder)) ||
    imports.some(({ local }) => local === (owner || key)) ||
    files.some(({ code }) => tokensOf(code).some(({ text }) => text === key && !KEYWORD.test(key)))
  );
}

export const unknownRule = (rule: string): string =>
  `toUse does not know "${rule}". Give it "loops", "recursion", "var", "==", "any", the name of a method or a global, or a selector such as "WhileStatement".`;

// `eval` and `Function`, as tests get them. A test may read a student's text, and whatever it hands
// to these runs inside the sandbox, so that no text of a student's ever runs out here.
import { functionToString } from "@gridbook/sandbox";
import type { Sources } from "../../assignment/assignment";
import type { Loan } from "../globals";
import type { TestRun } from "../test-run";
import { evaluate, runScript, runText, splitText } from "./scripts";

/** The engine's own, for the code of the tests themselves. */
export const HostFunction = Function;

const GENERATORS: object = Object.getPrototypeOf(function* () {});

const REACHES_PROTOTYPE = /Function\.prototype|constructor/;
const reachesPrototype = new WeakMap<object, boolean>();

export function evaluatorLoans(testRun: TestRun): Loan[] {
  const sandboxedFunction = constructorOf(testRun, "function");
  const loans: Loan[] = [
    [
      globalThis,
      "eval",
      (text: unknown) => (typeof text === "string" ? runText(testRun, text) : text),
    ],
    [globalThis, "Function", sandboxedFunction],
  ];
  // Only where a test may use them, since a change to these makes the engine recompile most of the grader.
  if (mayReachPrototype(testRun.assignment))
    loans.push(
      [HostFunction.prototype, "toString", functionToString],
      [HostFunction.prototype, "constructor", sandboxedFunction],
      [GENERATORS, "constructor", constructorOf(testRun, "function*")],
    );
  return loans;
}

function mayReachPrototype({ suite, packages }: Sources): boolean {
  const known = reachesPrototype.get(suite);
  if (known !== undefined) return known;
  const files = Object.values(suite.files);
  const mayReach = packages !== undefined || files.some(({ code }) => REACHES_PROTOTYPE.test(code));
  reachesPrototype.set(suite, mayReach);
  return mayReach;
}

function constructorOf(testRun: TestRun, keyword: string): unknown {
  function create(texts: unknown[]): unknown {
    const params = texts.slice(0, -1).join();
    const body = String(texts.at(-1) ?? "");
    const compile = (code: string): unknown =>
      evaluate(testRun, `(${keyword} anonymous(${params}\n) {\n${code}\n})`);
    const { files, rest } = splitText(testRun, body);
    // A file that is run by itself would not see the parameters.
    if (params || files.length === 0) return compile(body);
    return (): unknown => {
      for (const file of files) runScript(testRun, file);
      return (compile(rest) as () => unknown)();
    };
  }
  return new Proxy(HostFunction, {
    apply: (_, __, texts) => create(texts),
    construct: (_, texts) => create(texts) as object,
  });
}

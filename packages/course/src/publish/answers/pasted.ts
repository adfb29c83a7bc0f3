// Runs the code in a handed-out file, as a student would who had pasted it into their own.
import { DEFAULT_SEED, LIMITS, Runner } from "@gridbook/sandbox";
import { type Export, Program, type Submission } from "@gridbook/source";
import ts from "typescript";
import { engine } from "../../assignment/engine";
import {
  callableOf,
  type Declaration,
  declarationsOf,
  hasModifier,
  parse,
} from "../../outline/declarations";
import { replaceSpans } from "../../outline/spans";

/** The export that is added to a file. It takes a candidate's index, and the arguments. */
export const CALL_CANDIDATE = "callCandidate";

/** One way to call something that a file declares. */
export interface Candidate {
  /** The function or the class. */
  owner: string;
  /** Such as "Solver.solve". */
  label: string;
  /** An expression that makes the call, with the array `args`. */
  call: string;
}

/** The top-level functions and the methods of the top-level classes, exported or not. */
export function candidatesIn(name: string, source: string): Candidate[] {
  const declarations = declarationsOf(parse(source, name));
  return declarations.filter(({ local }) => local !== "default").flatMap(candidatesOf);
}

function candidatesOf({ local, name, value }: Declaration): Candidate[] {
  if (value && ts.isClassLike(value))
    return value.members.flatMap((member) => methodCandidates(name, local, member));
  // A function without parameters gives a fixed value, which is no more than a test states.
  const parameters = (value && callableOf(value)?.parameters) ?? [];
  return parameters.length > 0 ? [{ owner: name, label: name, call: `${local}(...args)` }] : [];
}

function methodCandidates(owner: string, local: string, member: ts.ClassElement): Candidate[] {
  if (!member.name || !ts.isIdentifier(member.name) || !callableOf(member)) return [];
  const method = member.name.text;
  // An object may get none of the arguments, the first, or all of them.
  const calls = hasModifier(member, ts.SyntaxKind.StaticKeyword)
    ? [`${local}.${method}(...args)`]
    : [
        `new ${local}().${method}(...args)`,
        `new ${local}(args[0]).${method}(...args.slice(1))`,
        `new ${local}(...args).${method}()`,
      ];
  return calls.map((call) => ({ owner, label: `${owner}.${method}`, call }));
}

/** Nobody would paste the calls of `describe` and `test`, and they cannot run here. */
function withoutTopLevelCalls(name: string, source: string): string {
  const calls = parse(source, name).statements.filter(
    (node) => ts.isExpressionStatement(node) && ts.isCallExpression(node.expression),
  );
  const edits = calls.map((node) => ({ start: node.getStart(), end: node.end, text: ";" }));
  return replaceSpans(source, edits);
}

/**
 * A constant may need Jest or the grader for its value, and then gets none. Left to throw, many
 * such would make the sandbox give up on every declaration after them.
 */
function withGuardedConstants(name: string, source: string): string {
  const edits = declarationsOf(parse(source, name)).flatMap(({ kind, value }) => {
    if (kind !== "constant" || !value) return [];
    const text = `(() => { try { return ${value.getText()}; } catch {} })()`;
    return { start: value.getStart(), end: value.end, text };
  });
  return replaceSpans(source, edits);
}

/** A runner for all the `files` together, in which the one called `name` exports its candidates. */
export function pastedRunner(
  files: Submission,
  name: string,
  candidates: Candidate[],
  data: Record<string, string> | undefined,
): Runner {
  const submission: Submission = {};
  const modules: Record<string, string> = {};
  for (const [each, source] of Object.entries(files)) {
    if (each.endsWith(".json")) modules[`./${each}`] = source;
    else submission[each] = withGuardedConstants(each, withoutTopLevelCalls(each, source));
  }
  const calls = candidates.map(({ call }) => `() => ${call}`).join(", ");
  submission[name] +=
    `\nexport function ${CALL_CANDIDATE}(index, ...args) { return [${calls}][index](); }\n`;
  const wanted: Export = { name: CALL_CANDIDATE, file: name, kind: "function", prints: true };
  const surroundings = { seed: DEFAULT_SEED, modules, data };
  return new Runner(engine, new Program(submission, [wanted]), surroundings, 10 * LIMITS.steps);
}

// Clues about what a function is given: an argument that a call leaves out, and one that is passed over.
import { code, plural, say, textOf } from "@gridbook/common";
import { type Note, type Step, type Thing } from "@gridbook/sandbox";
import { type AnyNode, isFunction, keyOf, locationOf, type Program, walk } from "@gridbook/source";
import { isOnlyTested } from "./bad-values";
import { clueAt, isArray, isOn, type TracedClue, type TracedFailure } from "./traced-failure";

type CallNode = Extract<AnyNode, { type: "CallExpression" | "NewExpression" }>;

const hasSpread = (call: CallNode): boolean =>
  call.arguments.some(({ type }) => type === "SpreadElement");

function calleeNameOf({ callee }: CallNode): string | undefined {
  return callee.type === "MemberExpression" ? keyOf(callee) : Reflect.get(callee, "name");
}

/** The calls that are written in a step's statement. The trace has no note of one that threw. */
function callsIn(step: Step, program: Program): CallNode[] {
  const calls: CallNode[] = [];
  const tree = program.fileNamed(step.site.at.file)?.tree;
  if (!tree) return calls;
  walk(tree, (node) => {
    const isCall = node.type === "CallExpression" || node.type === "NewExpression";
    if (isCall && isOn(step, locationOf(node)) && !hasSpread(node)) calls.push(node);
  });
  return calls;
}

/** One function of the student's has called another with too few arguments, and that used the missing one. */
export function missingArgument({ trace, call }: TracedFailure): TracedClue | undefined {
  const reads = trace.notes.filter(({ expression }) => expression.reads?.kind === "parameter");
  // A function that asks whether an argument is there has made it optional.
  const optional = new Set(reads.filter(isOnlyTested).map(({ expression }) => expression.reads));
  const undefinedReads = reads.filter(
    ({ value, expression }) => value === undefined && !optional.has(expression.reads),
  );
  for (const { expression, step } of undefinedReads) {
    const { id, scope } = expression.reads ?? {};
    const { caller } = step;
    if (!id || !isFunction(scope) || !caller) continue;
    const index = scope.params.indexOf(id);
    const { name } = trace.map.routines[step.site.owner];
    const short = callsIn(caller, call.log.program).find(
      (node) => calleeNameOf(node) === name && node.arguments.length <= index,
    );
    if (!short) continue;
    const at = locationOf(short);
    const words = say`Line ${at} calls ${code(name)} with no value for ${code(id.name)}, so that is undefined on line ${expression.at}.`;
    return clueAt("argument", words, caller, at);
  }
  return undefined;
}

/** A function of the test's has failed, after the student's code called it with too few arguments. */
export function missingCallback({ trace, call, failure }: TracedFailure): TracedClue | undefined {
  if (!textOf(failure).includes("is not a function")) return undefined;
  const given = new Map(call.args.map((arg, index) => [call.paramAt(index), arg]));
  for (const step of new Map(trace.steps.map((each) => [each.site, each])).values()) {
    for (const node of callsIn(step, call.log.program)) {
      const { callee } = node;
      const isMethod = callee.type === "MemberExpression";
      const root = Reflect.get(isMethod ? callee.object : callee, "name");
      const key = isMethod ? keyOf(callee) : undefined;
      // A descriptor is read, since a getter of the test's must not run again.
      const target = key
        ? Object.getOwnPropertyDescriptor(Object(given.get(root)), key)?.value
        : given.get(root);
      if (typeof target !== "function" || node.arguments.length >= target.length) continue;
      const at = locationOf(node);
      const words = say`Line ${at} calls ${code(key ? `${root}.${key}` : root)} with ${plural(node.arguments.length, "argument")}, and it takes ${target.length}. Does it need a function to call back?`;
      return clueAt("argument", words, step, at);
    }
  }
  return undefined;
}

/** The function works on an array from outside it, and never looks at the one that it was given. */
export function ignoredArgument({ trace, call }: TracedFailure): TracedClue | undefined {
  const given = trace.given.slice(1).filter(isArray);
  const isLookedAt = (thing: Thing): boolean => trace.notes.some(({ value }) => value === thing);
  if (trace.isCut || call.callee.isProgram || given.length === 0 || given.some(isLookedAt))
    return undefined;
  const isOutsideArray = (note: Note): boolean => {
    const { reads, node } = note.expression;
    const isOutside = reads ? reads.scope.type === "Program" : node.type === "Identifier";
    return isOutside && isArray(note.value);
  };
  const note = trace.notes.find(isOutsideArray);
  if (!note) return undefined;
  const { at, code: name } = note.expression;
  const words = say`Line ${at} uses ${code(name)}, which is from outside the function. The array that this call was given is never looked at.`;
  return clueAt("argument", words, note.step, at);
}

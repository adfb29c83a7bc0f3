// Finds a function whose list of parameters fits none of the calls that the tests make.
import { code, groupBy, plural, say } from "@gridbook/common";
import type { Call } from "@gridbook/grader/front-end";
import type { Clue } from "../report/report";
import type { CoveredCase } from "./mutator";

/** One call may leave an argument out on purpose, to see what happens. */
const MIN_CALLS = 2;

export function misfitSignature(cases: CoveredCase[], shown?: Call): Clue | undefined {
  if (!shown) return undefined;
  const calls = new Set(cases.flatMap(({ call }) => (call ? call.log.historyOf(call) : [])));
  const byUnit = groupBy([...calls].filter(takesArguments), ({ callee }) => callee.unit.name);
  // Of an object, the constructor is as likely to be at fault as the method that shows it.
  const suspects = [shown, ...shown.log.historyOf(shown).filter((call) => made(call, shown))];
  for (const { callee, log } of suspects) {
    const { at, params } = log.program.definitionOf(callee.unit) ?? {};
    const counts = byUnit.get(callee.unit.name)?.map(({ args }) => args.length) ?? [];
    const most = Math.max(...counts);
    if (!at || !params || counts.length < MIN_CALLS || most === params.length) continue;
    // A parameter that no test fills is at worst idle.
    if (most === 0) continue;
    // The reference may leave some arguments unused too, or have optional ones.
    if (!log.program.isExact && callee.params.length === params.length) continue;
    const words = say`The tests give ${code(callee.name)} ${plural(most, "argument")}, and line ${at} has ${plural(params.length, "parameter")} for it.`;
    return { kind: "argument", at, words };
  }
  return undefined;
}

const takesArguments = ({ callee }: Call): boolean =>
  (callee.form === "call" || callee.form === "new") && !callee.isProgram;

const made = (call: Call, later: Call): boolean =>
  call.callee.form === "new" && call.returned === later.callee.owner;

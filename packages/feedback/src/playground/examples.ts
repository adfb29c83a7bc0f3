// The call that a scratch cell starts with comes from the checks, so no author has to write one.
import { aloneOf, type FunctionSpec, type GradingContext, rerun } from "@gridbook/grader/front-end";
import { scriptOf } from "./script";

const MAX_CHECKS = 4;
const MAX_CALLS_PER_CHECK = 12;
const READABLE_LENGTH = 450;

/** The first call of an export that is short enough to read, or else the shortest. */
export async function exampleOf(
  context: GradingContext,
  { name, checks }: FunctionSpec,
): Promise<string> {
  const scripts: string[] = [];
  for (const check of checks.slice(0, MAX_CHECKS)) {
    const alone = { ...aloneOf(check), without: [] };
    const plan = check.isAlone ? alone : { ...alone, within: [], isAlone: false };
    await rerun(context, `${check.id}: example`, plan, {}, (testRun) => {
      const own = testRun.log.calls.filter(({ callee }) => callee.unit.owner === name);
      const sound = own.filter(({ outcome }) => !outcome.fault || outcome.fault.kind === "exit");
      // To make an object is only the start of using it.
      const uses = sound.filter(({ callee }) => callee.form !== "new");
      const tried = (uses.length > 0 ? uses : sound).slice(0, MAX_CALLS_PER_CHECK);
      scripts.push(...tried.flatMap((call) => scriptOf(call) ?? []));
    });
    const short = scripts.find(({ length }) => length <= READABLE_LENGTH);
    if (short) return short;
  }
  return scripts.sort((a, b) => a.length - b.length)[0] ?? `// Call ${name} here.`;
}

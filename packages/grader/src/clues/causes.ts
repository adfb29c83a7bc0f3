// One step back from a clue: the test that led there, and the helper that answered it.
import { code, isSameLine, say } from "@gridbook/common";
import type { Miss, Step, Trace } from "@gridbook/sandbox";
import { circumstances, found, surroundings, type Finding } from "./facts";

/** The latest run of each `if` and loop around a step, innermost first. An `if` is around itself. */
function testsBefore(trace: Trace, from: Step): Step[] {
  const around = surroundings(trace, from.site).flatMap((site) => {
    let step: Step | undefined = from;
    while (step && step.site !== site) step = step.previous;
    return step?.site.code ? [step] : [];
  });
  return from.site.kind === "if" ? [from, ...around] : around;
}

function answerTo(trace: Trace, test: Step): Finding | undefined {
  const exits = trace.steps.filter(({ caller, exit }) => exit && caller === test);
  if (exits.length !== 1) return undefined;
  const [step] = exits;
  const { site } = step.exit!;
  const answer =
    site.kind === "end"
      ? say`a function that came to its end on line ${site.at} without reaching a return`
      : say`line ${site.at}, ${code(`return ${site.code}`.trim())}${circumstances(step)}`;
  return found("result", say`The test on line ${test.site.at} relied on ${answer}.`, step, site.at);
}

/** The code whose value the clue about a miss gives. */
function culpritsOf({ access, key, object }: Miss): string[] {
  if (key === undefined || access.key === undefined) return [access.object];
  return object.length === undefined ? [access.key, access.object] : [access.key];
}

export function causeOf(trace: Trace, { kind, step, miss }: Finding): Finding | undefined {
  if (!step || (kind !== "error" && kind !== "cell")) return undefined;
  const tests = testsBefore(trace, step);
  const answer = tests[0] && answerTo(trace, tests[0]);
  if (answer || kind !== "error") return answer;
  // The test that should have kept out the value which the error is about.
  const culprits = miss ? culpritsOf(miss) : [];
  const guard = tests.find(
    ({ site }) =>
      !isSameLine(site.at, step.site.at) && site.mentions.some((name) => culprits.includes(name)),
  );
  return (
    guard &&
    found(
      "error",
      say`It got there through line ${guard.site.at}, ${code(guard.site.code)}.`,
      guard,
    )
  );
}

/** The latest loop before a step whose body never ran. */
export function idleLoop({ steps, map, isCut }: Trace, before: Step): Finding | undefined {
  if (isCut) return undefined;
  const entered = new Set(steps.map(({ site }) => map.sites[site.parent!]));
  const withBody = new Set(map.sites.map(({ parent }) => map.sites[parent!]));
  // A `for` that makes no turn leaves only the step of its head, which is the site before its own.
  const heads = new Set(
    map.sites.flatMap((site, index) => {
      if (site.kind !== "loop" || !withBody.has(site) || entered.has(site)) return [];
      return isSameLine(map.sites[index - 1]?.at, site.at) ? [site, map.sites[index - 1]] : [site];
    }),
  );
  const step = steps.findLast(({ site, number }) => number < before.number && heads.has(site));
  return (
    step && found("unrun", say`Before that, the loop on line ${step.site.at} made no turn.`, step)
  );
}

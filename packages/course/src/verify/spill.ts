// Whether a mistake in one unit has cost the checks of others.
import { isAbout, type Check } from "@gridbook/grader/front-end";
import type { Report } from "@gridbook/feedback/report";

/** The other units that lose points, or undefined if no check is about this one. */
export function spillOf(
  unit: string,
  checks: Check[],
  { functions }: Report,
): string[] | undefined {
  if (!checks.some((check) => isAbout(check, unit))) return undefined;
  const lost = new Set(
    functions
      .flatMap((each) => each.checks)
      .filter(({ status }) => status !== "passed")
      .map(({ id }) => id),
  );
  const others = checks.filter((check) => lost.has(check.id) && !isAbout(check, unit));
  return [...new Set(others.map(({ subjects, title }) => subjects.at(-1)?.name ?? title))];
}

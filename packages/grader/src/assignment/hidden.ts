// Hidden checks are measured in one suite with the public ones, so that blame can weigh both.
import type { Assignment, FunctionSpec } from "./assignment";
import { groupsOf } from "./groups";

/** Marks the hidden checks of an assignment that was measured with them. */
export function markHidden(both: Assignment): Assignment {
  const hiddenGroup = groupsOf(both.suite).length - 1;
  const functions = both.functions.map(({ name, checks }) => ({
    name,
    checks: checks.map((check) =>
      check.path[0] === hiddenGroup
        ? { ...check, id: `hidden: ${check.id}`, isHidden: true }
        : check,
    ),
  }));
  return { ...both, functions };
}

/** Every check that counts, by export: the public ones as students have them, then the hidden. */
export function officialFunctions(assignment: Assignment, hidden?: Assignment): FunctionSpec[] {
  const rows = new Map(assignment.functions.map(({ name, checks }) => [name, checks]));
  for (const { name, checks } of hidden?.functions ?? []) {
    const own = checks.filter(({ isHidden }) => isHidden);
    if (own.length > 0) rows.set(name, [...(rows.get(name) ?? []), ...own]);
  }
  return [...rows].map(([name, checks]) => ({ name, checks }));
}

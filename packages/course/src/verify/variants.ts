import { textOf, userError } from "@gridbook/common";
import type { Variant } from "@gridbook/grader";
import type { Report } from "@gridbook/feedback/report";
import type { Submission } from "@gridbook/source";
import { existsSync } from "node:fs";
import { type AssignmentFolder } from "../assignment/folder";
import { loadModule } from "../assignment/module";
import { shownPath } from "../disk/invocation";
import { regionsOf, type Region } from "../outline/regions";
import { replaceSpans } from "../outline/spans";

export interface Expectations {
  variants: Variant[];
  /** A reason why the spec allows them, to the names of mutants that get full marks. */
  allowedMutants: Record<string, string[]>;
}

export function loadExpectations(folder: AssignmentFolder): Expectations {
  const file = folder.variantsFile;
  if (!existsSync(file)) return { variants: [], allowedMutants: {} };
  const { default: variants, allowedMutants = {} } = loadModule(file) as Partial<Expectations> & {
    default?: Variant[];
  };
  if (Array.isArray(variants)) return { variants, allowedMutants };
  throw userError`${shownPath(file)} must have a list of variants as its default export. Add one, even if it is empty.`;
}

/** Each of the variant's replacements goes into the file that has what it replaces. */
export function applyToFiles(reference: Submission, variant: Variant): Submission {
  const names = Object.keys(reference);
  const stray = Object.keys(variant.files ?? {}).find(
    (name) => !(name in reference) && !/\.[jt]s$/.test(name),
  );
  if (stray)
    throw userError`The variant "${variant.name}" replaces ${stray}. Name a file, such as ${names[0]}.`;
  const homeOf = (key?: string): string =>
    (names.length > 1 &&
      names.find((name) => regionsOf(reference[name]).some((part) => part.name === key))) ||
    names[0];
  const [first] = Object.keys({ ...variant.declarations, ...variant.bodies });
  const changed = names.map((name) => {
    const own = (edits = {}): Record<string, string> =>
      Object.fromEntries(Object.entries<string>(edits).filter(([key]) => homeOf(key) === name));
    const extra = name === homeOf(first) ? variant.extra : undefined;
    return [
      name,
      applyVariant(reference[name], {
        name: variant.name,
        bodies: own(variant.bodies),
        declarations: own(variant.declarations),
        extra,
      }),
    ];
  });
  return { ...Object.fromEntries(changed), ...variant.files };
}

/** The reference's source with the variant's replacements in it. */
export function applyVariant(
  reference: string,
  { name, bodies = {}, declarations = {}, extra = "" }: Variant,
): string {
  const parts = regionsOf(reference);
  const refuse = (reason: string): never => {
    throw userError`The variant "${name}" ${reason}`;
  };
  const find = (key: string): Region =>
    parts.find((part) => part.name === key) ??
    refuse(`replaces ${key}, which the solution does not have. Correct the name.`);
  const edits = [
    ...Object.entries(declarations).map(([key, text]) => ({ ...find(key), key, text })),
    ...Object.entries(bodies).map(([key, text]) => ({
      ...(find(key).body ??
        refuse(`replaces the body of ${key}, which has none. Put it under declarations.`)),
      key,
      text: `{\n${text}\n}`,
    })),
  ];
  for (const edit of edits) {
    const outer = edits.find(
      (each) => each !== edit && each.start <= edit.start && edit.end <= each.end,
    );
    if (outer)
      refuse(
        `replaces ${edit.key} twice, since it also replaces all of ${outer.key}. Keep one of the two.`,
      );
  }
  return `${replaceSpans(reference, edits)}\n${extra}\n`;
}

/** How a grade departs from what the variant declares. */
export function departures({ loses = [], hint }: Variant, report: Report): string[] {
  const problem = report.problem ?? report.syntaxErrors?.[0];
  if (problem) return [`does not parse: ${textOf(problem)}`];
  const found: string[] = [];
  const all = report.functions.flatMap(({ name, checks }) =>
    checks.map((check) => ({
      ...check,
      about: [name, ...(check.methods ?? []).map((each) => each.name)],
    })),
  );
  for (const name of loses) {
    const own = all.filter(({ about }) => about.includes(name));
    if (own.length === 0) found.push(`"loses" names ${name}, which no test is about.`);
    else if (own.every(({ status }) => status === "passed"))
      found.push(`${name} should lose points, and passes. Strengthen its checks.`);
  }
  const unforeseen = all.filter(
    ({ status, about }) => status !== "passed" && !about.some((name) => loses.includes(name)),
  );
  for (const name of new Set(unforeseen.map(({ about }) => about.at(-1)))) {
    const { message } = unforeseen.find(({ about }) => about.at(-1) === name)!;
    found.push(`${name} should pass, and does not: ${textOf(message)}`);
  }
  const given = new Set(
    report.functions.flatMap(({ checks }) => checks.flatMap(({ hint }) => hint?.kind ?? [])),
  );
  if (hint !== undefined && !given.delete(hint))
    found.push(`should get the hint "${hint}", and does not.`);
  for (const id of given) found.push(`gets the hint "${id}", which it does not declare.`);
  return found;
}

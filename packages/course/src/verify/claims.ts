// What must be true of an assignment's checks, as files to grade and tests of their reports.
import type { Assignment } from "@gridbook/grader";
import type { Report } from "@gridbook/grader/report";
import { UserError } from "@gridbook/sandbox";
import { outlineOf, stubOf } from "../starter/outline";
import { applyVariant, departures, type Expectations } from "./variants";

export interface Claim {
  /** The line of the summary that it counts towards. */
  group: string;
  name: string;
  source: string;
  /** How the report departs from the claim. */
  test: (report: Report) => string[];
}

const LAZY_BODIES = [
  "return;",
  "return true;",
  "return false;",
  "return 0;",
  "return 3;",
  "return [];",
];

export function claimsAbout(
  assignment: Assignment,
  reference: string,
  { variants }: Expectations,
): Claim[] {
  const names = assignment.functions.map(({ name }) => name);
  const exported = outlineOf(reference).functions.map(({ name }) => name);
  const unchecked = exported.find((name) => !names.includes(name));
  const where = `assignments/${assignment.slug}`;
  if (unchecked)
    throw new UserError(
      `${where}/staff/solution.ts exports ${unchecked}, but checks.ts has no checks for it. Add some, or take away its "export".`,
    );

  const earnsNothing = ({ functions }: Report): string[] =>
    functions.flatMap(({ name, checks }) =>
      checks
        .filter(({ score }) => score > 0)
        .map(({ title }) => `${name} passes "${title}". Make that check need real work.`),
    );
  const everyBody = (body: string): string =>
    applyVariant(reference, {
      name: body,
      bodies: Object.fromEntries(names.map((name) => [name, body])),
    });

  return [
    {
      group: "reference gets 100",
      name: "staff/solution.ts",
      source: reference,
      test: (report) => [...departures({ name: "" }, report), ...report.notes],
    },
    ...[
      ["the stub", stubOf(reference)],
      ...LAZY_BODIES.map((body) => [`every body is "${body}"`, everyBody(body)]),
    ].map(([name, source]) => ({
      group: "stub and constant answers get 0",
      name,
      source,
      test: earnsNothing,
    })),
    ...variants.map((variant) => ({
      group: variant.loses?.length
        ? "mistakes lose only their points, with their hint"
        : "other right answers get 100",
      name: variant.name,
      source: applyVariant(reference, variant),
      test: (report: Report) => departures(variant, report),
    })),
  ];
}

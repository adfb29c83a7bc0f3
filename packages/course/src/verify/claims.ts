// What must be true of an assignment's checks, as files to grade and tests of their reports.
import { textOf } from "@gridbook/common";
import type { Assignment } from "@gridbook/grader/front-end";
import type { Report } from "@gridbook/grader/report";
import { stubOf } from "../outline";
import { regionsOf, replaceSpans } from "../outline/regions";
import { UNWRITTEN_BODY, UNWRITTEN_VALUE } from "../outline/stubs";
import { foreignCode } from "./feedback";
import { applyVariant, departures, type Expectations } from "./variants";

export interface Claim {
  /** The line of the summary that it counts towards. */
  group: string;
  name: string;
  source: string;
  /** How the report departs from the claim. */
  test: (report: Report) => string[];
}

const LAZY_ANSWERS = ["undefined", "true", "false", "0", "3", "[]"];

/** The starter with one answer in every gap. A constructor gives none, so it is left empty. */
function answering(stub: string, answer: string): string {
  const constructors = regionsOf(stub)
    .filter(({ member }) => member === "constructor")
    .map(({ start, end }) => ({
      start,
      end,
      text: stub.slice(start, end).replace(UNWRITTEN_BODY, ""),
    }));
  return replaceSpans(stub, constructors)
    .replaceAll(UNWRITTEN_BODY, `return ${answer};`)
    .replaceAll(UNWRITTEN_VALUE, answer);
}

export function claimsAbout(
  assignment: Assignment,
  reference: string,
  { variants }: Expectations,
): Claim[] {
  const stub = stubOf(
    reference,
    assignment.functions.map(({ name }) => name),
  );
  const earnsNothing = ({ functions }: Report): string[] =>
    functions.flatMap(({ name, checks }) =>
      checks
        .filter(({ score }) => score > 0)
        .map(({ title }) => `${name} passes "${title}". Make that check need real work.`),
    );

  return [
    {
      group: "reference gets full marks",
      name: "staff/solution.ts",
      source: reference,
      test: (report) => [
        ...departures({ name: "" }, report),
        ...report.notes.map((note) => textOf(note)),
      ],
    },
    ...[
      ["the stub", stub],
      ...LAZY_ANSWERS.map((answer) => [`every answer is ${answer}`, answering(stub, answer)]),
    ].map(([name, source]) => ({
      group: "stub and constant answers get 0",
      name,
      source,
      test: earnsNothing,
    })),
    ...variants.map((variant) => ({
      group: variant.loses?.length
        ? "mistakes lose only their points, with their hint"
        : "other right answers get full marks",
      name: variant.name,
      source: applyVariant(reference, variant),
      test: (report: Report) => [
        ...departures(variant, report),
        ...foreignCode(variant, stub, report),
      ],
    })),
  ];
}

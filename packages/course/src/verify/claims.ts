// What must be true of an assignment's checks, as files to grade and tests of their reports.
import { textOf } from "@gridbook/common";
import type { Assignment } from "@gridbook/grader/front-end";
import type { Report } from "@gridbook/feedback/report";
import { OWN_TESTS, PLACEHOLDER, PROGRAM, type Submission } from "@gridbook/source";
import { stubsOf } from "../outline";
import { regionsOf } from "../outline/regions";
import { replaceSpans } from "../outline/spans";
import { UNWRITTEN_BODY, UNWRITTEN_VALUE } from "../outline/stubs";
import { foreignCode } from "./feedback";
import { applyToFiles, departures, type Expectations } from "./variants";

export interface Claim {
  /** The line of the summary that it counts towards. */
  group: string;
  name: string;
  source: Submission;
  /** How the report departs from the claim. */
  test: (report: Report) => string[];
}

const LAZY_ANSWERS = ["undefined", "true", "false", "0", "3", "[]"];

/** The starter with one answer in every gap. A constructor gives none, so it is left empty. */
function answering(stub: string, answer: string, isScript: boolean): string {
  if (isScript) return stub.replace(UNWRITTEN_BODY, `console.log(${answer});`);
  const constructors = regionsOf(stub)
    .filter(({ member }) => member === "constructor")
    .map(({ start, end }) => ({
      start,
      end,
      text: stub.slice(start, end).replace(UNWRITTEN_BODY, ""),
    }));
  return replaceSpans(stub, constructors)
    .replaceAll(UNWRITTEN_BODY, `return ${answer};`)
    .replaceAll(UNWRITTEN_VALUE, answer)
    .replaceAll(`undefined; // ${PLACEHOLDER}`, `${answer};`);
}

/** By what each is called, files of a student's own tests that must earn nothing beside right code. */
function idleTests({ exports }: Assignment, starter: string): Record<string, string> {
  const modules = exports.flatMap(({ file, isScript }) => (isScript ? [] : `require("./${file}")`));
  const looks = `JSON.stringify([${modules}].flatMap(Object.values).map((f) => [f?.name, f?.length, "" + f]))`;
  return {
    "an empty file of tests": "",
    "a test that always passes": `${starter}test("a", () => expect(1).toBe(1));`,
    "a test that always fails": `${starter}test("a", () => expect(1).toBe(2));`,
    "a test that looks at the functions": `${starter}test("a", () => expect(${looks}).not.toMatch(/right|=>/));`,
  };
}

const earnsNothing = ({ functions }: Report): string[] =>
  functions.flatMap(({ name, checks }) =>
    checks
      .filter(({ score }) => score > 0)
      .map(({ title }) => `${name} passes "${title}". Make that check need real work.`),
  );

/** Work with no effort in it, made from the generated starter. */
function claimsAboutStubs(
  assignment: Assignment,
  reference: Submission,
  stubs: Submission,
): Claim[] {
  const [script, tests] = [PROGRAM, OWN_TESTS].map(
    (name) => assignment.exports.find((each) => each.isScript && each.name === name)?.file,
  );
  const lazy = (answer: string): Submission =>
    Object.fromEntries(
      Object.entries(stubs).map(([name, stub]) => [name, answering(stub, answer, name === script)]),
    );
  return [
    ...[
      { name: "the stub", source: stubs },
      ...LAZY_ANSWERS.map((answer) => ({
        name: `every answer is ${answer}`,
        source: lazy(answer),
      })),
    ].map(({ name, source }) => ({
      group: "stub and constant answers get 0",
      name,
      source,
      test: earnsNothing,
    })),
    ...Object.entries(tests ? idleTests(assignment, stubs[tests]) : {}).map(([name, text]) => ({
      group: "tests that test nothing catch no bug",
      name,
      source: { ...reference, [tests!]: text },
      test: (report: Report) =>
        earnsNothing({
          ...report,
          functions: report.functions.filter((row) => row.name === OWN_TESTS),
        }),
    })),
  ];
}

export function claimsAbout(
  assignment: Assignment,
  reference: Submission,
  { variants }: Expectations,
): Claim[] {
  const graded = assignment.functions.map(({ name }) => name);
  const stubs = assignment.ownStarter ? undefined : stubsOf(reference, graded);
  return [
    {
      group: "reference gets full marks",
      name: assignment.ownStarter ? "staff/solution" : "staff/solution.ts",
      source: reference,
      test: (report) => [
        ...departures({ name: "" }, report),
        ...report.notes.map((note) => textOf(note)),
      ],
    },
    ...(stubs ? claimsAboutStubs(assignment, reference, stubs) : []),
    ...variants.map((variant) => ({
      group: variant.loses?.length
        ? "mistakes lose only their points, with their hint"
        : "other right answers get full marks",
      name: variant.name,
      source: applyToFiles(reference, variant),
      test: (report: Report) => [
        ...departures(variant, report),
        ...foreignCode(variant, Object.values(stubs ?? reference).join("\n"), report),
      ],
    })),
  ];
}

import { listed } from "@gridbook/common";
import { MAIN, OWN_TESTS, PROGRAM } from "@gridbook/source";

const SPOKEN: Record<string, string> = { [PROGRAM]: "a program", [OWN_TESTS]: "tests" };

/** A spec.mdx with a section for each graded export, and no prose yet. */
export function firstLesson(title: string, graded: string[]): string {
  const summary = `Write ${listed(graded.map((name) => SPOKEN[name] ?? name)) || "the code"}.`;
  return `${[
    `---\ntitle: ${JSON.stringify(title)}\nsummary: ${JSON.stringify(summary)}\n---`,
    "## Before you start",
    "<GroundRules />",
    "<Helpers />",
    ...graded.flatMap((name) => [`## ${name}`, `<Task name="${name}" />`]),
    ...(graded.includes(MAIN) || graded.includes(PROGRAM)
      ? ["## Run your program", "<Terminal />"]
      : []),
  ].join("\n\n")}\n`;
}

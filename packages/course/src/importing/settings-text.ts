// Writes assignment.yaml for an imported assignment, with a word on each key, since authors will correct it.
import { stringify } from "yaml";
import type { Settings } from "../assignment/settings-file";

const COMMENTS: Partial<Record<keyof Settings, string>> = {
  runner: "jest, mocha, jasmine or vitest.",
  tests: "Each test in these is worth 1 point, unless its title ends in (3 points) or the like.",
  setup: "These run before the tests.",
  student: "Students write these and hand them in. They start from each as it is here.",
  scripts:
    "These run before the tests as plain scripts, in this order. Their top-level names are globals.",
  packages: "The tests and the student's code may import these, from the course's node_modules.",
  give: "Students also get these. They get nothing else, beyond what the tests and the lesson need.",
  strict: "The course compiles with Babel, which makes all code strict.",
  testEnvironment: "With jsdom, the tests have a window and a document.",
  runSkipped: "Tests that are skipped with an x or a .skip count too.",
};

export function settingsText(settings: Settings): string {
  const isSaid = ([key, value]: [string, unknown]): boolean =>
    Array.isArray(value) ? value.length > 0 || key === "tests" : Boolean(value);
  const blocks = Object.entries(settings)
    .filter(isSaid)
    .map(([key, value]) => {
      const comment = COMMENTS[key as keyof Settings];
      return (comment ? `# ${comment}\n` : "") + stringify({ [key]: value }, { lineWidth: 0 });
    });
  return `# What each file is for. Correct whatever is wrong.\n\n${blocks.join("\n")}`;
}

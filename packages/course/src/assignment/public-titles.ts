// Students see a hidden check's title. One that `each` or a loop has filled in holds the input.
import { checksOf, type Assignment } from "@gridbook/grader/front-end";

/** The first argument of a test or a describe, or of what their `each` returns. */
const TITLE = /(?:\b(?:test|it|describe|failing)|([)`]))\(\s*(["'`])((?:\\.|(?!\2)[^\\])*)\2/g;
const PLACEHOLDER = /%[^%\s]|\$[\w{#]/;
const POINTS = /\s*\([^()]*points?\)\s*$/i;

/** Sets `publicTitle` wherever a title is not as it is written in `source`, the tests' own text. */
export function withholdInputs(both: Assignment, source: string): void {
  const written = [...source.matchAll(TITLE)].flatMap(([, isOfEach, , literal]) =>
    isOfEach && !PLACEHOLDER.test(literal) ? [] : literal.replace(/\\(.)/g, "$1"),
  );
  const starts = written
    .map((each) => each.split(PLACEHOLDER)[0])
    .sort((a, b) => b.length - a.length);
  const hidden = checksOf(both).filter(({ isHidden }) => isHidden);
  hidden.forEach((check, index) => {
    let { title } = check;
    for (const name of check.names.filter((each) => each && !written.includes(each))) {
      const start = starts.find((each) => name.startsWith(each)) ?? "";
      title = title.replace(
        name.replace(POINTS, "") || name,
        () => `${start.replace(POINTS, "")}…`,
      );
    }
    if (title !== check.title) check.publicTitle = `${title} (case ${index + 1})`;
  });
}

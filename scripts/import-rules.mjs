// ESLint settings under which a workspace imports only what it declares, and only from below.
import { readFileSync } from "node:fs";

/** From the bottom up. Folders in one layer do not import each other. */
const LAYERS = [
  ["packages/kit", "packages/common"],
  ["packages/source"],
  ["packages/sandbox"],
  ["packages/grader"],
  ["packages/feedback"],
  ["packages/widgets", "packages/course"],
  ["packages/classroom", "packages/notebook"],
  ["packages/cli"],
  ["assignments", "site", "e2e"],
];

/** These stand here because ESLint keeps only the last list that it is given for a rule. */
const ONE_STEP_TO_A_LINE = [
  {
    selector:
      'VariableDeclarator[id.type="ArrayPattern"][init.type="ArrayExpression"]:not(:has(SpreadElement))',
    message: "Declare each of these on a line of its own.",
  },
  {
    selector: "ObjectExpression > SpreadElement > ObjectExpression",
    message: "Write these properties out, with no spread.",
  },
];

const manifestOf = (folder) =>
  JSON.parse(readFileSync(new URL(`../${folder}/package.json`, import.meta.url), "utf8"));

/** A selector's pattern for these packages and their subpaths. It may hold no bare slash. */
const anyOf = (names) => `(${names.join("|").replaceAll("/", "\\x2F")})(\\x2F|$)`;

const forbid = (pattern, message) => ({
  selector: `:matches(Literal.source, CallExpression[callee.name="require"] > Literal)[value=/${pattern}/]`,
  message,
});

function rulesFor(folder, layer) {
  const { name, dependencies, devDependencies } = manifestOf(folder);
  const packages = Object.keys({ ...dependencies, ...devDependencies });
  // Some packages, such as mdast, are nothing but their types.
  const declared = [name, ...packages.map((each) => each.replace(/^@types\//, ""))];
  const notBelow = LAYERS.slice(layer)
    .flat()
    .filter((other) => other !== folder)
    .map((other) => manifestOf(other).name);
  return {
    files: [`${folder}/**/*.{js,cjs,mjs,ts,tsx,astro}`],
    ignores: ["**/template/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        ...ONE_STEP_TO_A_LINE,
        forbid(
          `^(?!\\.|node:|astro:|virtual:|gridbook:|${anyOf(declared)})`,
          `Declare this in ${folder}/package.json.`,
        ),
        forbid(`^${anyOf(notBelow)}`, `Imports point one way, and this is not below ${folder}.`),
        forbid(
          "^(\\.\\.\\x2F)+(packages|dist|\\w+\\x2Fsrc)\\x2F",
          "Import another package by its name, through its exports.",
        ),
      ],
    },
  };
}

export const importRules = LAYERS.flatMap((folders, layer) =>
  folders.map((folder) => rulesFor(folder, layer)),
);

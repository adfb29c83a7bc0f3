import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { adopt } from "../src/starter/adopt";

function adopted(files) {
  const root = mkdtempSync(path.join(tmpdir(), "gridbook-adopt-"));
  for (const [name, text] of Object.entries({ "key/a.ts": "export const add = 1;", ...files })) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), text);
  }
  return adopt("sums", path.join(root, "t.ts"), [path.join(root, "key/a.ts")]).files;
}

test.each([
  'import { add } from "./key/a.js";',
  'import { add } from "./absent.ts";',
  'import * as all from "../src/absent"; all.add;',
])("the student's module is found in %s", (line) => {
  expect(adopted({ "t.ts": line })["sums.test.ts"]).toBe(line.replace(/".*"/, '"./sums"'));
});

test("what either file imports comes along, and the old starter does not", () => {
  expect(
    adopted({
      "t.ts": 'import { add } from "./add"; import { twice } from "./help/twice";',
      "add.ts": "export const add = 0;",
      "help/twice.ts": 'import "../add.js"; export { default as twice } from "../cases.json";',
      "cases.json": "[2]",
      "key/a.ts": 'import { one } from "./one"; export const add = one;',
      "key/one.ts": "export const one = 1;",
    }),
  ).toEqual({
    "sums.test.ts": 'import { add } from "./sums"; import { twice } from "./help/twice";',
    "help/twice.ts": 'import "../sums"; export { default as twice } from "../cases.json";',
    "cases.json": "[2]",
    "staff/solution.ts": 'import { one } from "../one"; export const add = one;',
    "one.ts": "export const one = 1;",
  });
});

test.each([
  ["test();", "does not import the student's module"],
  ['import { sub } from "./x";', 'sub from "./x", which'],
  ['import { add } from "./x"; import "./gone";', '"./gone", which is not there'],
  ['import { add } from "./x"; import { add as b } from "./y";', "more than one import"],
  ["test(", "does not parse"],
])("%s is refused", (source, reason) => {
  expect(() => adopted({ "t.ts": source })).toThrow(reason);
});

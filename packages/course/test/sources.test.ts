import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { readAssignmentFolder } from "../src/assignment/folder";
import { readSources } from "../src/assignment/sources";

test("a path in a comment or a string is no import", () => {
  const folder = path.join(mkdtempSync(path.join(tmpdir(), "gridbook-")), "add");
  mkdirSync(path.join(folder, "staff"), { recursive: true });
  writeFileSync(path.join(folder, "staff/solution.ts"), "");
  writeFileSync(
    path.join(folder, "add.test.ts"),
    `// taken from "./staff/solution"\nimport { add } from "./add"; add('from "./staff/solution"');`,
  );
  expect(readSources(readAssignmentFolder(folder)).suite.files["./add.test.ts"].imports).toEqual({
    "./add": "./add.ts",
  });
  rmSync(path.dirname(folder), { recursive: true });
});

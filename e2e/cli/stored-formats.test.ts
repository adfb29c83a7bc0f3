import { jobFor, loadAssignment, readAssignmentFolder } from "@gridbook/course";
import { engine } from "@gridbook/course/direct";
import { Grading } from "@gridbook/feedback";
import { cpSync, renameSync } from "node:fs";
import path from "node:path";
import { folderWith, ROOT, textOf } from "../helpers";

test.each([1, 2])("a handout's measured.json of version %d still grades", async (version) => {
  const folder = path.join(folderWith(), "tally");
  cpSync(path.join(ROOT, `e2e/fixtures/version-${version}/tally`), folder, { recursive: true });
  renameSync(path.join(folder, `measured-${version}.json`), path.join(folder, "measured.json"));
  const handout = readAssignmentFolder(folder);
  const assignment = await loadAssignment(handout);
  const wrong = textOf(folder, "tally.ts").replace("+=", "=");
  const { functions } = await new Grading(engine, jobFor(assignment, handout, wrong)).report("");

  // Only the stored file has this title: measuring again would take it from the folder's name.
  expect(assignment.title).toBe("A tally, as measured");
  expect(functions[0].checks).toMatchObject([
    { score: 2 },
    { score: 0, methods: [{ name: "Tally.add", at: { file: "tally.ts", line: 3 } }] },
  ]);
});

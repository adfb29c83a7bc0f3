import { notice } from "../src/browser/notice";
import { open } from "../src/browser/work/open";
import { zipped } from "../src/browser/work/zip";
import { functionOf, Storage, visit } from "./browser";

const WORK = functionOf("aTask", "return 1;");
const zipOf = (name, files) => new File([zipped(files)], name);

test("Open names what it leaves out of a zip, apart from litter", async () => {
  const page = visit(new Storage());
  const files = {
    "hw/lesson.ts": WORK,
    "hw/notes.md": "To do",
    "hw/huge.ts": "x".repeat(1_000_001),
    "hw/grader/dist/cli.js": "",
    "hw/grader/bin/gridbook.js": "",
    "hw/.DS_Store": "",
    "hw/node_modules/jest/index.js": "",
  };
  await open(page, [zipOf("mine.zip", files)]);
  expect(page.store.file.value.source).toContain(WORK);
  expect(notice.value.text).toContain(
    "Your download will not have hw/notes.md, hw/huge.ts and hw/grader/, so keep what you opened.",
  );
});

test("Open does not choose between two versions of a file", async () => {
  const page = visit(new Storage());
  const picked = [zipOf("mine.zip", { "lesson.ts": WORK }), new File([`${WORK}\n//`], "lesson.ts")];
  await expect(open(page, picked)).rejects.toThrow("There are two versions of lesson.ts.");
  expect(page.history.currentWork()).toEqual({});
});

import fs from "node:fs";
import path from "node:path";
import { runHashOf, Output, placeWithin } from "../src/results/output";
import { folderWith } from "./fixture";

function publish(folder, files) {
  const output = new Output(folder, "lights-out");
  try {
    for (const [name, text] of Object.entries(files)) output.stage(name, text);
    return output.publish();
  } finally {
    output.close();
  }
}

const contentsOf = (folder) =>
  Object.fromEntries(
    fs
      .readdirSync(folder, { recursive: true })
      .filter((name) => name !== "run.json" && fs.statSync(path.join(folder, name)).isFile())
      .map((name) => [name, fs.readFileSync(path.join(folder, name), "utf8")]),
  );

afterEach(() => jest.restoreAllMocks());

test("a rerun removes its own old pages, and keeps what a person wrote", () => {
  const folder = folderWith();
  publish(folder, { "index.html": "1", "feedback/a.html": "1", "feedback/b.html": "1" });
  fs.writeFileSync(path.join(folder, "feedback/my-notes.html"), "mine");
  fs.writeFileSync(path.join(folder, "feedback/a.html"), "edited");
  expect(publish(folder, { "index.html": "2", "feedback/a.html": "2" })).toEqual([
    expect.stringContaining("feedback/a.html had been edited"),
  ]);
  expect(contentsOf(folder)).toEqual({
    "index.html": "2",
    "feedback/a.html": "2",
    "feedback/a.html.bak": "edited",
    "feedback/my-notes.html": "mine",
  });
});

test("a folder from the first release is resumed", () => {
  const written = { "grades.csv": runHashOf("1"), "gradebook.csv": runHashOf("1") };
  const folder = folderWith({
    "run.json": JSON.stringify({ version: 1, assignment: "lights-out", written }),
    "grades.csv": "1",
    "gradebook.csv": "1",
    "index.html": '<a href="feedback/a.html"></a><a href="feedback/b.html"></a>',
    "feedback/a.html": "1",
    "feedback/b.html": "1",
    "feedback/my-notes.html": "mine",
    "saved/key.json": '{"version":1,"functions":[]}',
  });
  // Another grader made it, so it is kept and not used.
  expect(new Output(folder, "lights-out").saved("key")).toBeUndefined();
  const files = { "grades.csv": "2", "index.html": "2", "feedback/a.html": "2" };
  publish(folder, files);
  expect(contentsOf(folder)).toEqual({
    ...files,
    "gradebook.csv.bak": "1",
    "feedback/my-notes.html": "mine",
    "saved/key.json": expect.any(String),
  });
});

test("if one file cannot be replaced, none is", () => {
  const folder = folderWith();
  const before = { "feedback/a.html": "1", "index.html": "1", "grades.csv": "1" };
  publish(folder, before);
  const { renameSync } = fs;
  jest.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    if (from === path.join(folder, "grades.csv")) throw new Error("open in Excel");
    renameSync(from, to);
  });
  expect(() => publish(folder, { "index.html": "2", "grades.csv": "2" })).toThrow("Excel");
  expect(contentsOf(folder)).toEqual(before);
});

test.each([0, 1, 2, 3, 4, 5])("a run that is killed after %i renames loses no edit", (count) => {
  const folder = folderWith();
  const stageAndPublish = (text, last) => {
    const output = new Output(folder, "lights-out");
    for (const name of ["grades.csv", "index.html"]) output.stage(name, text);
    return output.publish(last);
  };
  stageAndPublish("first", { students: {} });
  fs.writeFileSync(path.join(folder, "grades.csv"), "edited");
  const { renameSync } = fs;
  let left = count;
  jest.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    if (left-- <= 0) throw new Error("killed");
    renameSync(from, to);
  });
  const withEdit = { students: { a: { byHand: 77 } } };
  expect(() => stageAndPublish("second", withEdit)).toThrow("killed");
  jest.restoreAllMocks();

  // The edit is either still to be read or remembered, and never both.
  const next = new Output(folder, "lights-out");
  expect(next.remembered).toEqual(count === 0 ? { students: {} } : withEdit);
  expect(next.unreadGrades).toBe(count === 0 ? path.join(folder, "grades.csv") : undefined);
  expect(stageAndPublish("third", withEdit).join()).not.toContain("index.html");
});

test("an edit that is saved during a run stops it", () => {
  const folder = folderWith();
  publish(folder, { "grades.csv": "1" });
  const output = new Output(folder, "lights-out");
  output.stage("grades.csv", "2");
  fs.writeFileSync(path.join(folder, "grades.csv"), "edited");
  expect(() => output.publish()).toThrow("was changed during this run");
});

test.each([
  [{ "grades.csv": "id\n" }, "would overwrite"],
  [{ "run.json": '{"version":1,"assignment":"life","written":{}}' }, "holds the grades for life"],
  [{ "run.json": '{"version":4}' }, "from a later Gridbook"],
  [{ "run.json": '{"vers' }, "run.json that is damaged"],
])("someone else's output folder is refused (%#)", (files, message) => {
  expect(() => new Output(folderWith(files), "lights-out")).toThrow(message);
});

test("the output may be inside the download, but not be a student's folder", () => {
  const folder = folderWith({ "amy/src/lights-out.ts": "", "out/run.json": "{}" });
  for (const name of [".", "amy", "amy/src"])
    expect(() => placeWithin(folder, path.join(folder, name))).toThrow("part of the submissions");
  expect(placeWithin(folder, path.join(folder, "out"))).toBe(path.join(folder, "out"));
});

test("any number of students with one id get pages of their own", () => {
  const output = new Output(folderWith(), "lights-out");
  const pages = Array.from({ length: 30_000 }, () => output.pageFor("1"));
  expect([pages[0], pages[1], new Set(pages).size]).toEqual([
    "feedback/1.html",
    "feedback/1.2.html",
    30_000,
  ]);
});

test.each(["aux", "AUX", "com1"])("%s gets a page that Windows allows", (id) => {
  expect(new Output(folderWith(), "lights-out").pageFor(id)).toMatch(/^feedback\/_\w+\.\w+\.html$/);
});

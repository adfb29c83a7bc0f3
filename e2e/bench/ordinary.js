// A class on an ordinary suite, against one run of real Jest for each student.
const fs = require("node:fs");
const path = require("node:path");
const { parse } = require("csv-parse/sync");
const { newCourse, newFolder, row, time, timeWithMemory } = require("./measure");
const { STARTER, student, TESTS } = require("./ordinary-suite");
const { jestOnEach } = require("./peer");

const STUDENTS = 60;

function folderWith(files, folder = newFolder()) {
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  return folder;
}

function courseWith(solution) {
  const { bin, cwd } = newCourse();
  const from = folderWith({ "library.js": STARTER, "library.test.js": TESTS });
  const flags = solution ? ["--solution", folderWith({ "library.js": solution })] : [];
  time(process.execPath, [bin, "new-assignment", "library", "--from", from, ...flags], { cwd });
  return { cwd, bin };
}

function gradeClass(course, download) {
  const out = path.join(newFolder(), "grades");
  const args = ["grade-class", "library", download, "--jobs", "2", "--out", out];
  const run = timeWithMemory(args, course);
  const rows = parse(fs.readFileSync(path.join(out, "grades.csv")), { columns: true, bom: true });
  return { ...run, points: rows.reduce((sum, { score }) => sum + Number(score), 0) };
}

function classOf(sourceOf) {
  const download = newFolder();
  const folders = Array.from({ length: STUDENTS }, (_, index) =>
    folderWith({ "library.js": sourceOf(index) }, path.join(download, `student-${index}`)),
  );
  return { download, folders };
}

module.exports = async () => {
  const { download, folders } = classOf(student);
  const plain = gradeClass(courseWith(), download);
  const blamed = gradeClass(courseWith(student(0)), download);
  const allRight = gradeClass(courseWith(), classOf((index) => student(2 * index)).download);
  const jest = await jestOnEach(folders, TESTS);
  // With no reference each test is worth a point, and the verdicts are Jest's own.
  if (plain.points !== jest.passed)
    throw new Error(`Gridbook passed ${plain.points} tests, and Jest ${jest.passed}.`);

  row(`${STUDENTS} students under Jest, half of them wrong`, jest.ms);
  const against = ({ ms, jobMb }) =>
    `${(jest.ms / ms).toFixed(1)} times as fast, ${jobMb} MB a job`;
  row("The same class, with no reference", plain.ms, against(plain));
  row("With a reference, and so with blame", blamed.ms, against(blamed));
  row("The floor: no failure to look into", allRight.ms, against(allRight));
};

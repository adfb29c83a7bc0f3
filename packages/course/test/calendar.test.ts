import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { readCourse, unreleasedIn } from "../src/calendar/course";
import { byDates } from "../src/calendar/time";

function read(text, name = "course.yaml") {
  const root = mkdtempSync(path.join(tmpdir(), "course"));
  const folder = path.join(root, "assignments");
  try {
    for (const slug of ["first", "second"]) mkdirSync(path.join(folder, slug), { recursive: true });
    writeFileSync(path.join(folder, name), text);
    return readCourse(folder);
  } finally {
    rmSync(root, { recursive: true });
  }
}

test("a release starts its day or minute, and a due date ends it", () => {
  const course = read(
    "\ufefftitle: 101\r\nassignments:\r\n  first:\r\n  second:\r\n    release: 2027-02-01T09:00-05:00\r\n    due: 2027-02-28\r\n",
  );
  const opening = Date.UTC(2027, 1, 1, 14);
  expect(course.title).toBe("101");
  expect(course.dates.get("second")).toEqual({
    release: { ms: opening, text: "Monday 1 February 2027, 09:00 UTC-05:00" },
    due: { ms: new Date(2027, 2, 1).getTime() - 1, text: "Sunday 28 February 2027, 23:59" },
  });
  expect([unreleasedIn(course, opening - 1), unreleasedIn(course, opening)]).toEqual([
    ["second"],
    [],
  ]);
});

test.each(["\u00a0", "\u202f", "\u3000", "\u200b "])("%j is a space", (space) => {
  const text = "title: A B\nassignments:\n  first:\n    due: 2027-02-28\n";
  expect(read(text.replaceAll(" ", space))).toEqual(read(text));
});

test("a term is in order of release, and then of due date", () => {
  const [early, late] = [{ ms: 1 }, { ms: 2 }];
  const term = [
    { due: early },
    { due: late },
    {},
    { release: early },
    { release: late, due: late },
  ];
  expect(term.toReversed().sort(byDates)).toEqual(term);
});

test("an empty file says nothing", () => expect(read("# Soon.\n").dates.size).toBe(0));

test.each([
  ["titel: A", /line 1: .*Did you mean title\?/],
  ["assignments:\n  frist:\n    due: 2027-01-01", /line 2: .*Did you mean first\?/],
  ["assignments:\n  first:\n    relase: 2027-01-01", /line 3: .*Did you mean release\?/],
  ["assignments:\n  first:\n  due: 2027-01-01", /line 3: .*indentation/],
  ["assignments:\n  first:\n    due: 2027-02-30", /line 3: "2027-02-30" is not a date. Write/],
  ["assignments:\n  first:\n    release: 1/2/2027", /line 3: .* is not a date/],
  ["assignments:\n  first:\n    release:", /line 3: .* is not a date/],
  ["assignments:\n  first: 2027-01-01", /line 2: .*"release: …"/],
  ["assignments:\n  - first", /line 2: .*"first: …"/],
  [
    "assignments:\n  first:\n    due: 2027-01-01\n    release: 2027-01-02",
    /line 4: .*before its release/,
  ],
  ["title: A\ntitle: B", /line 2: .*each key once/],
  ["title: CS 1: Fall", /line 1: .*quotes/],
])("%j names the line and the remedy", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test.each(["course.yml", "../course.yaml"])("%s is not passed over", (name) => {
  expect(() => read("", name)).toThrow(/is not read. Move it to .*assignments.course.yaml/);
});

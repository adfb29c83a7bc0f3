import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { readCourse, readRubrics, unreleasedIn } from "../src/calendar/course";
import { byDates } from "../src/calendar/time";

function read(text, name = "course.yaml", reader = readCourse) {
  const root = mkdtempSync(path.join(tmpdir(), "course"));
  const folder = path.join(root, "assignments");
  try {
    for (const slug of ["first", "second"]) mkdirSync(path.join(folder, slug), { recursive: true });
    writeFileSync(path.join(folder, name), text);
    return reader(folder);
  } finally {
    rmSync(root, { recursive: true });
  }
}

test("a release starts its day or minute, and a due date ends it", () => {
  const course = read(
    "\ufefftitle: 101\r\ntimeZone: Asia/Tokyo\r\nassignments:\r\n  first:\r\n  second:\r\n    release: 2027-02-01T09:00-05:00\r\n    due: 2027-02-28\r\n",
  );
  const opening = Date.UTC(2027, 1, 1, 14);
  expect(course.title).toBe("101");
  expect(course.dates.get("second")).toEqual({
    release: { ms: opening, text: "Monday 1 February 2027, 09:00 UTC-05:00" },
    due: { ms: Date.UTC(2027, 1, 28, 15) - 1, text: "Sunday 28 February 2027, 23:59 Tokyo time" },
  });
  expect([unreleasedIn(course, opening - 1), unreleasedIn(course, opening)]).toEqual([
    ["second"],
    [],
  ]);
});

test.each(["\u00a0", "\u202f", "\u3000", "\u200b "])("%j is a space", (space) => {
  const text = "title: A B\ntimeZone: UTC\nassignments:\n  first:\n    due: 2027-02-28\n";
  expect(read(text.replaceAll(" ", space))).toEqual(read(text));
});

test("a carriage return alone ends a line", () => {
  expect(read("title: A\rtimeZone: UTC\r")).toMatchObject({ title: "A", timeZone: "UTC" });
});

test("a term is in order of due date, or else of release", () => {
  const day = (ms) => ({ ms });
  const term = [{ release: day(1), due: day(2) }, { due: day(3) }, { release: day(4) }, {}];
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
  ["timezone: UTC\nassignments:\n  first:\n    due: 2027-01-01", /line 1: .*mean timeZone\?/],
  ["title: A\ntimeZone: EST", /line 2: "EST" is not the name of a time zone/],
  ["timeZone: America/New York", /line 1: .*Did you mean America.New_York\?/],
  ["title: *Intro*", /line 1: Put quotes/],
  ["assignments:\n  first:\n    late:", /line 3: Say what late work costs/],
  ["assignments:\n  first:\n    late:\n      perDay: 10", /line 4: "10" is not a share/],
  ["assignments:\n  first:\n    late:\n      grace: 15", /line 4: .*not a length of time/],
  ["assignments:\n  first:\n    rubric:\n      A: 1\n      B: six", /line 5: "six" cannot/],
  ["assignments:\n  first:\n    rubric:\n      A: 1\n      a: 2", /line 5: .*name of its own/],
  ["assignments:\n  first:\n    rubric: 10", /line 3: .*"Style: 10"/],
  [
    "assignments:\n  first:\n    due: 2027-01-02\n    late:\n      lastDay: 2027-01-01",
    /line 5: .*before it is due/,
  ],
  ["title: A\ntitle: B", /line 2: .*each key once/],
  ["title: CS 1: Fall", /line 1: .*quotes/],
])("%j names the line and the remedy", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test.each(["course.yml", "../course.yaml.txt"])("%s is not passed over", (name) => {
  expect(() => read("", name)).toThrow("is not read. Rename it to course.yaml");
});

test("it may lie at the top of the course", () => {
  expect(read("title: Mine", "../course.yaml").title).toBe("Mine");
});

describe("units", () => {
  const week = (lines) => `timeZone: UTC\nunits:\n  - title: Week 1\n${lines}`;

  test("hold an assignment back until the later of two releases", () => {
    const own = "assignments:\n  second:\n    release: 2027-03-01\n";
    const { dates, units } = read(
      week(`    release: 2027-02-01\n    contents: [assignments/first/, second]\n${own}`),
    );
    expect(units[0].contents).toEqual(["first", "second"]);
    expect(dates.get("first").release.ms).toBe(Date.UTC(2027, 1, 1));
    expect(dates.get("second").release.ms).toBe(Date.UTC(2027, 2, 1));
  });

  test.each([
    [
      "    contents:\n      - first\n      - secnd\n",
      'line 6: There is no page or assignment "secnd". Did you mean second?',
    ],
    [
      "    contents: [first]\n  - title: Two\n    contents: [first]\n",
      "line 6: first is listed twice",
    ],
    ["    relase: 2027-02-01\n", 'line 4: There is no key "relase" here. Did you mean release?'],
    ["  - contents: [first]\n", "line 4: Give this unit a title"],
    [
      "    release: 2027-02-01\n    contents: [first]\nassignments:\n  first:\n    due: 2027-01-01\n",
      "line 4: first would be due before",
    ],
    ["colour: #336699\n", "line 4: Write the colour in hex and in quotes"],
  ])("a mistake has its line (%#)", (lines, message) => {
    expect(() => read(week(lines))).toThrow(message);
  });
});

describe("without a timeZone", () => {
  const text = "assignments:\n  first:\n    release: 2027-02-01T09:00\n    rubric:\n      Style: 5";

  test("a time with no offset is refused, with the line to add", () => {
    expect(() => read(text)).toThrow(/2027-02-01T09:00 does not say[^]*\n {2}timeZone: \w+\/\w+/);
  });

  test("a time with an offset is read", () => {
    const course = read(text.replace("09:00", "09:00Z"));
    expect(course.dates.get("first").release.ms).toBe(Date.UTC(2027, 1, 1, 9));
  });

  test("the rubrics are still read, as a grade needs them", () => {
    expect(read(text, "course.yaml", readRubrics).get("first")).toEqual({ Style: 5 });
  });
});

// The worksheets in moodle/ are as Moodle 4.5.6 wrote them, for a synthetic class.
import { parseTime } from "@gridbook/course/time";
import { parse } from "csv-parse/sync";
import { readFileSync } from "node:fs";
import { lateness } from "../src/late/lateness";
import { refuseUnclearClock } from "../src/late/worksheet-clock";
import { run, work } from "./fixture";

const worksheet = (name) => readFileSync(`${__dirname}/moodle/${name}.csv`, "utf8");
const timeZone = "America/New_York";
const endOf = (time) => parseTime(time, "end", timeZone);
const termsOf = (due = "2026-12-20T23:59") => ({
  due: endOf(due).ms,
  lateRule: { perDay: 10, graceMinutes: 0 },
  timeZone,
});

/** Each of these folders has work that scores 90. */
function runOf(book, folders) {
  const files = folders.map((name) => [`${name}_assignsubmission_file/lights-out.ts`, work(90)]);
  return run(Object.fromEntries(files), book);
}

/** Everyone on the worksheet has handed in. */
function runAll(book) {
  const rows = parse(book, { from: 2, bom: true });
  const folders = rows.map(([identifier, name]) => `${name}_${/\d+/.exec(identifier)[0]}`);
  return runOf(book, folders);
}

/** The days late of all who are. */
async function daysLate(book, terms = termsOf(), adjustments = []) {
  const { students } = await runAll(book);
  const days = students.map(({ name, attempts }) => [
    name,
    lateness(attempts[0], terms, adjustments).late?.days,
  ]);
  return Object.fromEntries(days.filter(([, count]) => count));
}

describe("the late rule", () => {
  test.each(["", "-de", "-es", "-fr", "-tokyo-teacher"])(
    "is the same by lights-out%s",
    async (end) => {
      const book = worksheet(`lights-out${end}`);
      expect(await daysLate(book)).toEqual({ "Lars Late_Comer": 2 });
      refuseUnclearClock((await runAll(book)).students, termsOf());
    },
  );

  test("allows for an extension and an override, and not for a reopened attempt", async () => {
    const book = worksheet("reopened-draft-override");
    expect(await daysLate(book)).toEqual({ "Lars Late_Comer": 1 });
    const { students } = await runAll(book);
    expect(students.find(({ id }) => id === "72").attempts[0].isLate).toBeUndefined();
  });

  test("follows a later due date, and an extension in adjustments.csv", async () => {
    const book = worksheet("lights-out");
    expect(await daysLate(book, termsOf("2026-12-21"))).toEqual({ "Lars Late_Comer": 1 });
    expect(await daysLate(book, termsOf(), [{ due: endOf("2026-12-23") }])).toEqual({});
  });

  test("takes a status of exactly one day for a second day begun", async () => {
    const book = worksheet("lights-out-tokyo-teacher").replace("1 day 2 hours late", "1 day late");
    expect(await daysLate(book)).toEqual({ "Lars Late_Comer": 2 });
  });

  const withNoDueDate = worksheet("lights-out").replace(/ - [^-"]*\d[^-"]*(?= - )/g, "");

  test("goes by the times if Moodle has no due date", async () => {
    expect(await daysLate(withNoDueDate)).toEqual({ "Lars Late_Comer": 2, "Eve Extension": 2 });
  });

  test.each([
    [worksheet("lights-out").replace("2:04 AM", "12:04 AM"), "Moodle has Lars Late_Comer as later"],
    [
      withNoDueDate
        .replaceAll("22 December", "21 December")
        .replace("21 December 2026, 11", "21 December 2026, 1"),
      "marks nobody as late",
    ],
  ])("stops if the worksheet may be in another zone (%#)", async (book, message) => {
    const { students } = await runAll(book);
    expect(() => refuseUnclearClock(students, termsOf())).toThrow(message);
  });
});

test.each(["minesweeper-comment", "lights-out-de", "lights-out-fr"])(
  "%s goes back without its comments, which an import would damage",
  async (name) => {
    const [before] = parse(worksheet(name), { bom: true });
    const [after] = parse((await runAll(worksheet(name))).csv, { bom: true });
    expect(after).toEqual(before.slice(0, -1));
  },
);

test("a group with & in its name gets its grade", async () => {
  const { csv, doubts } = await runOf(worksheet("group-ampersand"), ["Aamp;B_1", "Ramp;D Ös_2"]);
  const graded = parse(csv, { bom: true, columns: true }).filter(({ Grade }) => Grade === "90");
  expect(doubts).toEqual([]);
  expect(graded.map(({ Group }) => Group)).toEqual(["A&B", "A&B", "R&D_Ö's", "R&D_Ö's"]);
});

test.each([
  [worksheet("blind-de"), "Teilnehmerin_18", "Teilnehmer/in18"],
  [withoutNames(worksheet("lights-out-fr")), "Participant_62", "Participant62"],
  [withoutNames(worksheet("lights-out-es")), "Participante_62", "Participante62"],
])("anonymous marking names the participant (%#)", async (book, folder, name) => {
  const { brief, doubts } = await runOf(book, [folder]);
  expect(doubts).toEqual([]);
  expect(brief[0]).toEqual([/\d+/.exec(folder)[0], name, 90]);
});

function withoutNames(book) {
  return book.replace(/^([^,]+),"[^"]+",(?:"[^"]+"|[^,]+)/gm, "$1");
}

test.each([
  ["lights-out-de", 'tick "Allow updating records'],
  ["workflow", 'set their state to "Released"'],
])("%s comes with the step that it needs", async (name, step) => {
  expect((await runAll(worksheet(name))).notes.join()).toContain(step);
  expect((await runAll(worksheet("lights-out"))).notes.join()).not.toContain(step);
});

import { Settings } from "luxon";
import { lateCost, lateDeduction } from "../src/calendar/late";
import { parseTime } from "../src/calendar/time";

const timeZone = "America/New_York";
const RULE = { perDay: 10, graceMinutes: 0 };

function costOf(due, handedIn, rule = RULE) {
  return lateCost({
    due: parseTime(due, "end", timeZone).ms,
    handedIn: parseTime(handedIn, "start", timeZone).ms,
    rule,
    timeZone,
  });
}

test.each([
  ["2027-02-06T20:00", "2027-02-06T20:00", undefined],
  ["2027-02-06T20:00", "2027-02-06T20:01", 1],
  ["2027-02-06T20:00", "2027-02-07T20:00", 1],
  ["2027-02-06T20:00", "2027-02-07T20:01", 2],
  // The clocks go back, so this day has 25 hours.
  ["2027-11-06T20:00", "2027-11-07T19:30", 1],
  ["2027-11-06T20:00", "2027-11-07T20:01", 2],
  // They go forward, so this one has 23.
  ["2027-03-13T20:00", "2027-03-14T20:00", 1],
  ["2027-03-13T20:00", "2027-03-14T20:30", 2],
  ["2027-03-13", "2027-03-15T00:00", 2],
])("due %s and handed in %s is %s days late", (due, handedIn, days) => {
  expect(costOf(due, handedIn)?.days).toBe(days);
});

test("the grace forgives, and moves no day", () => {
  const rule = { ...RULE, graceMinutes: 15 };
  expect(costOf("2027-02-06T20:00", "2027-02-06T20:15", rule)).toBeUndefined();
  expect(costOf("2027-02-06T20:00", "2027-02-07T20:10", rule).days).toBe(2);
});

test("each day costs its share, and work after the last day costs everything", () => {
  const rule = { ...RULE, lastDay: 3 };
  expect(lateDeduction(93, costOf("2027-02-06", "2027-02-09T12:00", rule))).toBe(27.9);
  expect(lateDeduction(93, costOf("2027-02-06", "2027-02-10T00:00", rule))).toBe(93);
});

test.each(["2027-01-15", "2027-07-15"])("an hour that comes twice is read alike on %s", (today) => {
  Settings.now = () => Date.parse(today);
  Settings.resetCaches();
  const read = (edge) => new Date(parseTime("2027-11-07T01:30", edge, timeZone).ms).toISOString();
  expect(read("start")).toBe("2027-11-07T05:30:00.000Z");
  expect(read("end")).toBe("2027-11-07T06:30:59.999Z");
});

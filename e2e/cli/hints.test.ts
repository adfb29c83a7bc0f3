import { loadAssignment } from "@gridbook/course";
import { loadExpectations } from "@gridbook/course/verify";
import path from "node:path";
import { ROOT } from "../helpers";

describe.each(["lights-out", "game-of-life"])("the hints of %s", (slug) => {
  const folder = path.join(ROOT, "assignments", slug);
  const hints = loadAssignment(folder).functions.flatMap(({ hints = [] }) => hints);

  test("read as they did when last reviewed", () => {
    expect(Object.fromEntries(hints.map(({ id, text }) => [id, text]))).toMatchSnapshot();
  });

  test("are each earned by a variant", () => {
    const declared = loadExpectations(folder).variants.map(({ hint }) => hint);
    const earned = hints.filter(({ id }) => declared.includes(id)).map(({ text }) => text);
    expect(hints.filter(({ text }) => !earned.includes(text)).map(({ id }) => id)).toEqual([]);
  });
});

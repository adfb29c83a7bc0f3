import { loadAssignment, readAssignmentFolder } from "@gridbook/course";
import { loadExpectations } from "@gridbook/course/verify";
import path from "node:path";
import { ROOT } from "../helpers";

describe.each(["lights-out", "game-of-life"])("the hints of %s", (slug) => {
  const folder = readAssignmentFolder(path.join(ROOT, "assignments", slug));
  let hints;
  beforeAll(async () => ({ hints } = await loadAssignment(folder)));

  test("read as they did when last reviewed", () => {
    expect(hints).toMatchSnapshot();
  });

  test("are each earned by a variant", () => {
    const earned = loadExpectations(folder).variants.map(({ hint }) => hints[hint]);
    expect(Object.keys(hints).filter((id) => !earned.includes(hints[id]))).toEqual([]);
  });
});

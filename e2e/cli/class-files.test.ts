// A student's own files are graded with the code that imports them, by every command.
import { folderWith, gridbook, reference } from "../helpers";
import { gradeClass } from "./class-helpers";

const FILES = {
  "in/ann/lights-out.ts": `import signs from "./signs.json";
import { flip } from "./site/game.config";
${reference().replace("= !board[row][col]", "= flip(board[row][col]) === signs.on")}`,
  "in/ann/signs.json": '{ "on": true }',
  "in/ann/site/game.config.ts": "export const flip = (lit: boolean) => !lit;",
  "in/bo/lights-out.ts": reference(),
};

test("in a class run", () => {
  expect(FILES["in/ann/lights-out.ts"]).toContain("signs.on");
  expect(gradeClass(FILES, "in").rows.map(({ score }) => score)).toEqual(["100", "100"]);
});

test.each(["in/ann", "in/ann/lights-out.ts"])("in grade --file %s", (file) => {
  const { stdout } = gridbook(["grade", "lights-out", "--file", file, "--format", "json"], {
    cwd: folderWith(FILES),
  });
  expect(JSON.parse(stdout).score).toBe(100);
});

import { loadAssignment, readAssignmentFolder } from "@gridbook/course";
import { refuseLeaksIn } from "@gridbook/course/leaks";
import { refuseAnswers, withRoles } from "@gridbook/course/publishable";
import { stubOf } from "@gridbook/course/starter";
import { appendFileSync, cpSync } from "node:fs";
import path from "node:path";
import { ASSIGNMENTS, folderWith, reference } from "../helpers";

const body = /^ {2}if \(isOnBoard\(row, col\)\) \{[^]*?^ {2}\}/m.exec(reference())[0];
const highlighted = reference()
  .replace(/</g, "&#x3C;")
  .replace(/\b[a-z]\w+/gi, (word) =>
    word === "x3C" ? word : `<span style="color:red">${word}</span>`,
  );

test.each([
  ["the file", reference()],
  ["one short body", body],
  ["highlighted code", highlighted],
  ["a JSON string", JSON.stringify(reference("game-of-life"))],
])("%s is found", (_, text) => {
  expect(() => refuseLeaksIn(folderWith({ "deep/page.html": text }), ASSIGNMENTS)).toThrow(
    /page.html holds code from .*solution.ts/,
  );
});

test("a starter file is no leak", () => {
  expect(() =>
    refuseLeaksIn(folderWith({ "a.ts": stubOf(reference()) }), ASSIGNMENTS),
  ).not.toThrow();
});

test("a given class is no leak, unless the starter file has been worked in", () => {
  const dice =
    "export class Dice { roll() { return 1 + Math.floor(Math.random() * this.sides); } }";
  const solution = `${dice}\nexport class Cup { shake() { return 1; } }`;
  const search = (starter) => () =>
    refuseLeaksIn(
      folderWith({ "page.html": dice }),
      folderWith({ "cup/staff/solution.ts": solution, "cup/cup.ts": starter }),
    );
  expect(search(stubOf(solution, ["Cup"]))).not.toThrow();
  expect(search(solution)).toThrow("holds code from");
});

async function readWithRoles(place) {
  const folder = readAssignmentFolder(place);
  return withRoles(folder, await loadAssignment(folder));
}
const audit = async (folder) => refuseAnswers(await readWithRoles(folder));

test.each(["lights-out", "game-of-life", "minesweeper"])(
  "%s hands out no answer",
  async (slug) => {
    const folder = path.join(ASSIGNMENTS, slug);
    const { roles, named } = await readWithRoles(folder);
    await expect(audit(folder)).resolves.toBeUndefined();
    // Nor is any code excused by name, or taken from a demo.
    expect(named.files.filter((name) => !name.endsWith(".txt"))).toEqual([]);
    expect(
      [...roles].filter(([name, role]) => name.startsWith("demo/") && role !== "staff"),
    ).toEqual([]);
  },
  120_000,
);

test("Life's model is found out if the checks import it, though it shares no text with the reference", async () => {
  const folder = path.join(folderWith(), "game-of-life");
  cpSync(path.join(ASSIGNMENTS, "game-of-life"), folder, { recursive: true });
  appendFileSync(
    path.join(folder, "worlds.ts"),
    `import { Field } from "./demo/model";
    export const nextOf = (world) => Field.of(world).step().toGrid();`,
  );
  await expect(audit(folder)).rejects.toThrow(
    /fate, in demo.model.ts, gives the results of isCellLivingInNextGeneration[^]*nextOf, in worlds.ts, gives the results of nextGeneration/,
  );
}, 120_000);

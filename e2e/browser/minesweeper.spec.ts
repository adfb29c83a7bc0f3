// A lesson of several files, with a class that drives the demo, and tests to write.
import { strFromU8, unzipSync } from "fflate";
import { ASSIGNMENTS, textOf, zipOf } from "../helpers";
import {
  cell,
  expect,
  expectAccessible,
  press,
  test,
  toolbar,
  verdict,
  writeAndRun,
} from "./fixtures";

const FILES = Object.fromEntries(
  ["field.ts", "game.ts", "field.spec.ts"].map((name) => [
    name,
    textOf(ASSIGNMENTS, "minesweeper/staff/solution", name),
  ]),
);

const openZip = (page, files) =>
  page.locator("input[type=file]").setInputFiles({
    name: "mine.zip",
    mimeType: "application/zip",
    buffer: Buffer.from(zipOf(files)),
  });

test.beforeEach(({ page }) => page.goto("minesweeper/"));

test("a zip gets full marks, drives the game, and comes back as it was", async ({ page }) => {
  await openZip(page, FILES);
  await expect(toolbar(page)).toContainText("100 of 100");
  const game = page.getByRole("region", { name: "Play Minesweeper" });
  await game.getByRole("switch").check();
  await game.locator('[data-place="3,3"]').click();
  await expect(game.getByRole("status")).toHaveText(/got it right|cleared the field/);
  await expectAccessible(page);

  await page.reload();
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  const zip = unzipSync(Buffer.concat(await (await file.createReadStream()).toArray()));
  expect(
    Object.fromEntries(Object.entries(zip).map(([name, bytes]) => [name, strFromU8(bytes)])),
  ).toEqual(FILES);
});

test("the files of a zip that are not opened are named", async ({ page }) => {
  const field = `import "./util";\n${FILES["field.ts"]}`;
  const others = { "old.ts": "// An old try", "notes.md": "To do", "__MACOSX/._old.ts": "" };
  await openZip(page, { ...FILES, "field.ts": field, "util.ts": "export {};", ...others });
  await expect(toolbar(page)).toContainText("util.ts runs here and is in your download");
  await expect(toolbar(page)).toContainText("Your download will not have old.ts and notes.md,");

  await openZip(page, FILES);
  await expect(toolbar(page)).toContainText("Your download no longer has util.ts");
});

test("a test of the student's that is wrong is set aside, and can be stepped through", async ({
  page,
}) => {
  await openZip(page, FILES);
  await expect(toolbar(page)).toContainText("100 of 100");
  await writeAndRun(
    page,
    "ownTests",
    `import { Field } from "./field";
test("wrong", () => expect(new Field("*.").minesAround(0, 1)).toBe(2));
test("itself", () => expect(new Field("*.").minesAround(0, 0)).toBe(0));`,
  );
  await expect(verdict(page, "ownTests")).toHaveText("2 of 10 points: 4 of 5 bugs not caught.");
  await expect(cell(page, "ownTests")).toContainText("The code gives 1, where the test expects 2.");
  await press(cell(page, "ownTests"), "Step through");
  await expect(cell(page, "ownTests")).toContainText('test("wrong")');
});

test("a flag guards its cell, and lowers the count of mines", async ({ page }) => {
  const game = page.getByRole("region", { name: "Play Minesweeper" });
  const corner = game.locator('[data-place="0,0"]');
  await expect(game.getByRole("status")).toContainText("right button");
  // The demo comes alive a moment after the page.
  await expect(async () => {
    await corner.click({ button: "right" });
    await expect(corner).toHaveAccessibleName(/flagged/, { timeout: 1000 });
  }).toPass();
  await corner.dblclick();
  await game.locator('[data-place="0,1"]').click({ button: "right" });
  await expect(game).toContainText("7 mines to flag");
  await expect(corner).toHaveAccessibleName(/flagged/);
});

test("the demo lays a wrong field to the constructor", async ({ page }) => {
  await openZip(page, { ...FILES, "field.ts": FILES["field.ts"].replace('=== "*"', '!== "*"') });
  await expect(toolbar(page)).toContainText("of 100");
  const game = page.getByRole("region", { name: "Play Minesweeper" });
  await game.getByRole("switch").check();
  await game.locator('[data-place="3,3"]').click();
  await expect(game.getByRole("status")).toContainText("Look at your constructor.");
});

// "Remove my work from this browser" leaves nothing, and takes nothing without offering it first.
import { reference } from "../helpers";
import {
  download,
  editor,
  expect,
  expectAccessible,
  fillStorage,
  open,
  press,
  test,
  toolbar,
  write,
} from "./fixtures";

const NAME = "toggleOneLight";
const dialog = (page) => page.getByRole("dialog", { name: "Remove my work" });
const stored = (page) => page.evaluate(() => JSON.stringify(Object.entries(localStorage)));
const ask = (page) => press(page, "Remove my work from this browser");

test.beforeEach(({ page }) => page.goto("lights-out/"));

test("each lesson can be downloaded first, and then nothing is left for Undo or History", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("game-of-life/");
  await open(page, `// secret\n${reference("game-of-life")}`);
  await write(page, "main", "// secret main");
  const life = await download(page);
  await page.goto("lights-out/");
  await write(page, NAME, "// secret, and reset");
  await press(page, `Reset ${NAME}`);
  await write(page, NAME, "// secret");
  await page.evaluate(
    () => (localStorage["gridbook/v2/other/lights-out/#code/main"] = "// theirs"),
  );

  await ask(page);
  await expect(dialog(page).getByRole("listitem")).toHaveText([
    /Lights Out\s*not downloaded/,
    /Life\s*downloaded/,
  ]);
  await expect(dialog(page)).toContainText("Remove without downloading");
  await expectAccessible(page);
  expect(await download(page, /Download.*Life/)).toBe(life);
  expect(await download(page, "Download Lights Out")).toContain("// secret\n");
  await press(dialog(page), "Remove");

  await expect(toolbar(page)).toContainText("Your work was removed from this browser.");
  await (await editor(page, NAME)).press("ControlOrMeta+z");
  await expect(await editor(page, NAME)).toContainText("Not written yet");
  expect(await stored(page)).not.toContain("secret");
  expect(await stored(page)).toContain("// theirs");
  await ask(page);
  await expect(dialog(page)).toContainText("no work of yours");
  await page.keyboard.press("Escape");

  await write(page, NAME, "// the next student");
  await page.reload();
  await expect(await editor(page, NAME)).toHaveText("// the next student");
});

test("Escape removes nothing, and gives the focus back", async ({ page }) => {
  await write(page, NAME, "// mine");
  await ask(page);
  await expect(dialog(page).getByRole("button", { name: "Close" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: /^Remove my work/ })).toBeFocused();
  expect(await stored(page)).toContain("// mine");
});

test("neither another tab nor format 1 puts the work back", async ({ page, context }) => {
  await page.evaluate(() => {
    localStorage["gridbook/v1/lights-out/code/main"] = "// secret of old";
    localStorage["gridbook/v1/game-of-life/code/main"] = "// secret, never visited since";
  });
  const other = await context.newPage();
  await other.goto("lights-out/");
  await write(other, NAME, "// secret");
  await ask(page);
  expect(await download(page, /Download.*Life/)).toContain("// secret, never visited since");
  await press(dialog(page), "Remove without downloading");
  for (const tab of [page, other]) await expect(toolbar(tab)).toContainText("was removed");
  await other.reload();
  await expect(await editor(other, "main")).toContainText("Not written yet");
  expect(await stored(page)).not.toContain("secret");
});

test("removing a finished lesson makes room for this one", async ({ page }) => {
  await page.goto("game-of-life/");
  await write(page, "main", `// ${"finished ".repeat(50)}`);
  await page.goto("lights-out/");
  await fillStorage(page);
  await write(page, NAME, "// mine");
  await expect(page.getByRole("alert")).toContainText("cannot save your work");
  await ask(page);
  await dialog(page).getByRole("checkbox", { name: "Lights Out" }).uncheck();
  await press(dialog(page), "Remove without downloading");
  await expect(page.getByRole("alert")).toBeHidden();
  await page.reload();
  await expect(await editor(page, NAME)).toHaveText("// mine");
});

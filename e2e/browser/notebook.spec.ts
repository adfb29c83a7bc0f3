import { gradeText, reference, variant } from "../helpers";
import {
  cell,
  download,
  editor,
  expect,
  open,
  press,
  test,
  toolbar,
  verdict,
  write,
  writeAndRun,
} from "./fixtures";

const NAME = "toggleOneLight";
const toggle = (body) => `export function ${NAME}(board, row, col) { ${body} }`;
const RIGHT = toggle("if (board[row]?.[col] !== undefined) board[row][col] = !board[row][col];");

test.beforeEach(({ page }) => page.goto("lights-out/"));

test("a wrong function gets boards and a hint, and a right one its points", async ({ page }) => {
  await writeAndRun(
    page,
    NAME,
    toggle(
      'console.log("<img src=x>"); if (board[col]?.[row] !== undefined) board[col][row] = !board[col][row];',
    ),
  );
  await expect(verdict(page, NAME)).toHaveText("7 of 15 points: 1 of 2 checks failed.");
  await expect(verdict(page, NAME)).toHaveAttribute("aria-live", "polite");
  await expect(
    cell(page, NAME).getByRole("img", { name: /Differs at \[1\]\[2\], \[2\]\[1\]/ }),
  ).toHaveCount(2);
  await expect(cell(page, NAME).locator("div.failure")).toContainText(
    /<img src=x>[^]*changed places/,
  );

  await write(page, NAME, RIGHT);
  await expect(cell(page, NAME)).toContainText("You have edited the code since");
  await press(page, `Run ${NAME}`);
  await expect(verdict(page, NAME)).toHaveText("15 of 15 points: all checks pass.");
  await page.reload();
  await expect(toolbar(page)).toContainText("15/100");
  await expect(page.getByRole("link", { name: `passed ${NAME}` })).toBeVisible();
});

for (const [body, message] of [
  ["while (true) {}", "endless loop"],
  ["const a = Array(1e6).fill(0); for (;;) a.indexOf(1);", "too much work inside built-in"],
  ["const a = []; for (;;) a.push(Array(1e5).fill(0));", "out of memory"],
  [`${NAME}(board, row, col);`, "endless recursion"],
]) {
  test(`the page survives "${message}", and a reload`, async ({ page }) => {
    await writeAndRun(page, NAME, toggle(body));
    await expect(cell(page, NAME)).toContainText(message);
    await page.reload();
    await expect(await editor(page, NAME)).toHaveText(toggle(body));
    await writeAndRun(page, NAME, RIGHT);
    await expect(verdict(page, NAME)).toContainText("15 of 15");
  });
}

test("a cell that does not parse stops no other, and Download warns of it", async ({ page }) => {
  await open(page, reference());
  await writeAndRun(page, "printBoard", "export function printBoard(board) {\n  let = = 1;\n}");
  await expect(cell(page, "printBoard").locator(".cm-lintRange-error").first()).toContainText(
    "let",
  );
  await expect(verdict(page, "main")).toContainText("waiting on printBoard");
  await expect(toolbar(page)).toContainText(/65\/100\s*20 waiting/);
  expect(await download(page)).toContain("let = = 1;");
  await expect(toolbar(page)).toContainText("It has a syntax error");
});

for (const [slug, bodies] of [
  [
    "lights-out",
    { [NAME]: "board[row][col] = !board[row][col];", readInt: "return input.nextInt();" },
  ],
  ["game-of-life", { clearWorld: "world = [];", printWorld: "println(world);" }],
]) {
  test(`${slug}: the downloaded file gets the page's verdicts from pnpm grade`, async ({
    page,
  }) => {
    await page.goto(`${slug}/`);
    await editor(page, "main");
    await open(page, variant(bodies, slug));
    const { functions } = JSON.parse(
      gradeText(await download(page), ["--format", "json"], { slug }).stdout,
    );
    const expected = functions.flatMap(({ checks }) =>
      checks.map(({ status, standIns }) => (standIns ? "waiting" : status)),
    );
    const shown = await page
      .locator(".check-title .status-mark")
      .evaluateAll((marks) => marks.map((mark) => mark.ariaLabel));
    expect(shown).toEqual(expected);
    expect(new Set(shown).size).toBe(3);
  });
}

test("Open loses nothing of a file, whole or broken, and can be undone", async ({ page }) => {
  await write(page, NAME, RIGHT);
  await open(page, reference());
  expect(await download(page)).toBe(reference());

  const broken = variant({ toggleLights: "if (row) {" });
  await open(page, broken, "broken.ts");
  await expect(await editor(page, "isSolution")).toContainText("for (const lights of board)");
  expect((await download(page)).replace(/\s/g, "")).toBe(broken.replace(/\s/g, ""));

  await open(page, reference("game-of-life"), "other.ts");
  await expect(toolbar(page)).toContainText("Nothing was changed");
  await open(page, "%PDF-1.7", "work.pdf");
  await expect(toolbar(page)).toContainText("is a PDF");
  await open(page, reference(), "again.ts");
  await press(toolbar(page), "Undo");
  await expect(await editor(page, "toggleLights")).toContainText("if (row) {");
});

test("Reset can be undone after a reload", async ({ page }) => {
  await write(page, NAME, RIGHT);
  await press(page, `Reset ${NAME}`);
  await page.reload();
  await expect(await editor(page, NAME)).toContainText("Not written yet");
  await press(page, "Undo reset");
  await expect(await editor(page, NAME)).toHaveText(RIGHT);
});

test("two tabs keep each other's edits", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto("lights-out/");
  await write(other, "readInt", "// second tab");
  await write(page, NAME, RIGHT);
  await expect(await editor(other, NAME)).toHaveText(RIGHT);
  await expect(await editor(page, "readInt")).toHaveText("// second tab");
});

test("full storage is announced, and the work can still be downloaded", async ({ page }) => {
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // Full for this size. A smaller piece may fit.
      }
    }
  });
  await write(page, NAME, RIGHT);
  await expect(page.getByRole("alert")).toContainText("cannot save your work");
  expect(await download(page)).toContain(RIGHT);
});

test("work stored in format 1 opens", async ({ page }) => {
  await page.evaluate((code) => {
    localStorage["gridbook/v1/lights-out/code/your helpers"] = "const MINE = 1;";
    localStorage["gridbook/v1/lights-out/code/toggleOneLight"] = code;
    localStorage["gridbook/v1/lights-out/progress/toggleOneLight"] = "passed 15 0";
  }, RIGHT);
  await page.reload();
  await expect(toolbar(page)).toContainText("15/100");
  expect(await download(page)).toMatch(/^const MINE = 1;[^]*!== undefined/);
});

test("Tab passes through an editor until the student types, and again after Escape", async ({
  page,
}) => {
  const box = await editor(page, NAME);
  const run = page.getByRole("button", { name: `Run ${NAME}` });
  await box.focus();
  await page.keyboard.press("Tab");
  await expect(run).toBeFocused();
  for (const key of ["Shift+Tab", "x", "Tab"]) await page.keyboard.press(key);
  await expect(box).toBeFocused();
  for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
  await expect(run).toBeFocused();
});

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

const HELPERS = "your helpers";
const NAME = "toggleOneLight";
const toggle = (body) => `export function ${NAME}(board, row, col) { ${body} }`;
const RIGHT = toggle("if (board[row]?.[col] !== undefined) board[row][col] = !board[row][col];");

test.beforeEach(({ page }) => page.goto("lights-out/"));

test("a wrong function gets boards and a clue, and a right one its points", async ({ page }) => {
  await writeAndRun(
    page,
    NAME,
    toggle(
      'console.log("<img src=x>"); if (board[row]?.[col] !== undefined) board[col][row] = !board[row][col];',
    ),
  );
  await expect(verdict(page, NAME)).toHaveText("7 of 15 points: 1 of 2 checks failed.");
  await expect(verdict(page, NAME)).toHaveAttribute("aria-live", "polite");
  await expect(
    cell(page, NAME).getByRole("img", { name: /Differs at \[1\]\[2\], \[2\]\[1\]/ }),
  ).toHaveCount(2);
  await expect(cell(page, NAME).locator("div.failure")).toContainText(
    /Clue .*line 20.*<img src=x>/,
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
  ["while (true) {}", "loop in it never ends"],
  ["const a = Array(1e6).fill(0); for (;;) a.indexOf(1);", "too much work"],
  ["const a = []; for (;;) a.push(Array(1e5).fill(0));", "out of memory"],
  [`${NAME}(board, row, col);`, "went too deep"],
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

test("the helpers' cell shows what it prints, and its error", async ({ page }) => {
  await writeAndRun(page, HELPERS, 'console.log("<b>", [1]);\nconst x = nothing();');
  await expect(verdict(page, HELPERS)).toHaveText("This cell has an error.");
  await expect(cell(page, HELPERS).locator(".printed pre")).toHaveText("<b> [ 1 ]");
  await expect(cell(page, HELPERS).locator(".failure")).toContainText(/line 2.*nothing/);
});

test("a score that is not of this code or these checks says so, also after a reload", async ({
  page,
}) => {
  await open(page, reference());
  await expect(toolbar(page).locator(".score")).toHaveText("100/100");
  await page.route("**/lights-out/", async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/html", body: html.replace(".json?", ".json?new") });
  });
  await page.reload();
  await expect(toolbar(page)).toContainText("out of date");
  await page.unrouteAll();
  await page.reload();
  await expect(toolbar(page).locator(".score")).toHaveText("100/100");

  await press(page, "Run all");
  await expect(toolbar(page)).toContainText("100 of 100");
  await write(page, NAME, toggle(""));
  await expect(verdict(page, "main")).toContainText("out of date");
  await expect(toolbar(page)).not.toContainText("100 of 100");
  await page.reload();
  await expect(toolbar(page)).toContainText("out of date");
  await expect(page.getByRole("link", { name: `edited, out of date ${NAME}` })).toBeVisible();
});

test("a failure's line number follows the line", async ({ page }) => {
  await writeAndRun(page, "isSolution", "export function isSolution(board) {\n  board[9][0];\n}");
  const failure = cell(page, "isSolution").locator("div.failure").first();
  const line = Number(/error on line (\d+)/.exec(await failure.textContent())[1]);
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await expect(failure).toContainText(`error on line ${line + 1}.`);
  // Not a click, which could miss while the page is scrolling to the verdict.
  await (await editor(page, HELPERS)).focus();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText("\n\n\n");
  await expect(failure).toContainText(`error on line ${line + 4}.`);
  await expect(cell(page, "isSolution").locator(".cm-lineNumbers")).toContainText(
    `${line + 3}${line + 4}${line + 5}`,
  );
});

test("Ctrl+Enter low on the screen brings the verdict out from behind the toolbar", async ({
  page,
}) => {
  await write(page, NAME, toggle("return;"));
  await cell(page, NAME)
    .locator(".cm-editor")
    .evaluate((box) => scrollBy(0, box.getBoundingClientRect().bottom - innerHeight + 80));
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(verdict(page, NAME)).toContainText("points");
  const gap = async () =>
    (await toolbar(page).boundingBox()).y - (await verdict(page, NAME).boundingBox()).y;
  await expect.poll(gap).toBeGreaterThan(100);
});

test("on a phone, the bar names the section, and holds no status to go stale", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await open(page, reference());
  await page.locator("#togglelights").evaluate((heading) => heading.scrollIntoView());
  await expect(page.locator(".display-current")).toHaveText("toggleLights");
});

test("printing without scrolling gives the student's code", async ({ page }) => {
  await write(page, "main", "// all mine");
  await page.goto("help/");
  await page.goto("lights-out/");
  await page.emulateMedia({ media: "print" });
  await expect(cell(page, "main").locator(".starter")).toHaveText("// all mine");
  await expect(cell(page, "main").locator(".starter")).toBeVisible();
});

test("with the connection down, Download works and Open says why it does not", async ({
  page,
  context,
}) => {
  // The search box is fetched when the browser is idle, which may be after the network is.
  await page.locator("site-search input").waitFor({ state: "attached" });
  await page.waitForLoadState("networkidle");
  await context.setOffline(true);
  // A real click would scroll, and a demo that came into view would fail to load too.
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).dispatchEvent("click");
  expect((await saving).suggestedFilename()).toBe("lights-out.ts");
  await expect(toolbar(page).getByRole("status")).toHaveText("Downloaded lights-out.ts.×");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.ts", mimeType: "text/plain", buffer: Buffer.from(RIGHT) });
  await expect(toolbar(page)).toContainText("did not load. Your work has not changed.");
});

test.describe("a Run that takes long", () => {
  const SLOW = toggle("const a = Array(1e6).fill(0); for (;;) a.indexOf(1);");

  test("can be stopped", async ({ page }) => {
    await slowDownGrading(page);
    await writeAndRun(page, NAME, SLOW);
    await press(toolbar(page), "Stop");
    await expect(toolbar(page)).toContainText("Stopped");
    await expect(verdict(page, NAME)).not.toContainText("Running");
    await writeAndRun(page, NAME, RIGHT);
    await expect(verdict(page, NAME)).toContainText("15 of 15");
  });

  test("gives way to the next", async ({ page }) => {
    await slowDownGrading(page);
    await writeAndRun(page, NAME, SLOW);
    await expect(toolbar(page)).toContainText("Still running");
    await writeAndRun(page, NAME, RIGHT);
    await expect(verdict(page, NAME)).toContainText("15 of 15");
  });

  /** A request to grade the slow code is never passed on, so that no machine is too fast for the test. */
  const slowDownGrading = (page) =>
    page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (request) {
        const isSlow = request.question === "grade" && request.work.source.includes("indexOf(1)");
        if (!isSlow) postMessage.call(this, request);
      };
    });
});

// No ordinary step loses or damages a student's work.
import { reference, variant } from "../helpers";
import {
  cell,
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
const history = (page) => page.getByRole("dialog", { name: "History" });
const versions = (page) => history(page).getByRole("listitem");

test.beforeEach(({ page }) => page.goto("lights-out/"));

test("a reordered file with constants between its functions keeps its 100 and its text", async ({
  page,
}) => {
  const declarationOf = (name) =>
    RegExp(`/\\*\\*(?:(?!/\\*\\*)[^])*?export function ${name}[^]*?\\n}\\n`).exec(reference())[0];
  const [init, print] = ["initBoard", "printBoard"].map(declarationOf);
  const mine =
    "const PRESSES = CELLS / 2;\nexport function initBoard(board) {\n  const random = new Random();\n  for (let i = 0; i < PRESSES + 1; i++) toggleLights(board, random.nextInt(4), random.nextInt(4));\n}\n";
  const file = reference()
    .replace(print, "")
    .replace(init, () => `const CELLS = SIZE * SIZE;\n${print}\n${mine}`);
  await open(page, file);
  await expect(toolbar(page)).toContainText("100 of 100");
  await page.reload();
  expect(await download(page)).toBe(file);
});

test("a broken file opens into the right cells, and other kinds of file are refused", async ({
  page,
}) => {
  const broken = variant({ toggleLights: "if (row) {", printBoard: "}" });
  await open(page, broken, "broken.ts");
  await expect(await editor(page, "isSolution")).toContainText("for (const lights of board)");
  for (const [name, verdict] of [
    ["toggleLights", "cannot run"],
    ["printBoard", "cannot run"],
    ["isSolution", "10 of 10"],
    ["readInt", "10 of 10"],
  ])
    await expect(cell(page, name).locator(".verdict")).toContainText(verdict);

  await open(page, reference("game-of-life"), "other.ts");
  await expect(toolbar(page)).toContainText("Nothing was changed");
  await open(page, "%PDF-1.7", "work.pdf");
  await expect(toolbar(page)).toContainText("is a PDF");
  await open(page, `<!doctype html><pre>\n${reference()}</pre>`, "feedback.html");
  await expect(toolbar(page)).toContainText("is a web page");
  expect(await download(page)).toBe(`${broken.trimEnd()}\n`);
});

test("Reset spares a helper that another function needs", async ({ page }) => {
  const file = variant({ toggleLights: "press(board);" }).replace(
    /\/\*\*\n \* Tells whether the puzzle/,
    "function press(board) {}\n\n$&",
  );
  await open(page, file);
  await editor(page, "isSolution");
  await press(page, "Reset isSolution");
  await expect(await editor(page, "isSolution")).toContainText("Not written yet");
  expect(await download(page)).toContain("function press(board) {}");
});

test("Undo goes back through each Open and Reset in turn", async ({ page }) => {
  await write(page, NAME, "// first");
  await press(page, `Reset ${NAME}`);
  await write(page, NAME, "// second");
  await press(page, `Reset ${NAME}`);
  await open(page, variant({ [NAME]: "// third" }), "a.ts");
  await open(page, variant({ [NAME]: "// fourth" }), "b.ts");
  for (const text of ["third", "Not written yet", "second", "first"]) {
    await press(toolbar(page), "Undo");
    await expect(await editor(page, NAME)).toContainText(text);
    await expect(toolbar(page)).toContainText("Undone");
  }
});

test("Undo names what it takes back, and any typing that goes with it", async ({ page }) => {
  await write(page, NAME, "// first");
  await press(page, `Reset ${NAME}`);
  await write(page, NAME, "// rewritten");
  await write(page, "main", "// other");
  await press(page, "Reset main");
  await press(toolbar(page), "Undo");
  await expect(toolbar(page)).toContainText(
    `Undone: resetting main. Undo now takes back resetting ${NAME}, and your later edits of ${NAME}.`,
  );
  await press(toolbar(page), "Undo");
  await press(page, "History");
  await expect(history(page).locator(".then")).toHaveText("then// rewritten");
});

test("History outlives a reload, compares, and restores", async ({ page }) => {
  await page.addInitScript(
    () => (navigator.storage.persist = async () => (window["asked"] = true)),
  );
  await page.reload();
  await open(page, reference());
  expect(await page.evaluate("asked")).toBe(true);
  await write(page, NAME, "// <b>worse</b>");
  await expect(toolbar(page)).toContainText("not downloaded");
  await press(page, `Reset ${NAME}`);
  await page.reload();
  await press(page, "History");
  await expect(versions(page)).toHaveText([
    /Before resetting toggleOneLight/,
    /100\/100Run · your best/,
  ]);
  await expect(history(page).locator(".then")).toHaveText("then// <b>worse</b>");
  await expectAccessible(page);
  await versions(page).last().click();
  await press(history(page), "Restore");
  await expect(toolbar(page)).toContainText("100 of 100");
  expect(await download(page)).toBe(reference());
  await expect(toolbar(page)).not.toContainText("not downloaded");
  await press(page, "History");
  await expect(versions(page)).toHaveText([/Before resetting/, /100\/100Run · your best/]);
});

test("two tabs keep each other's edits", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto("lights-out/");
  await write(other, "readInt", "// second tab");
  await write(page, NAME, "// first tab");
  await expect(await editor(other, NAME)).toHaveText("// first tab");
  await expect(await editor(page, "readInt")).toHaveText("// second tab");
});

test("two courses on one host keep their work apart", async ({ page }) => {
  await write(page, NAME, "// mine");
  await page.route("**/lights-out/?other", async (route) => {
    const html = await (await route.fetch()).text();
    const body = html.replace(/(href(?:&#34;|&quot;):(?:&#34;|&quot;))\/course\//, "$1/other/");
    await route.fulfill({ contentType: "text/html", body });
  });
  await page.goto("lights-out/?other");
  await expect(await editor(page, NAME)).toContainText("Not written yet");
  await write(page, NAME, "// theirs");
  await page.goto("lights-out/");
  await expect(await editor(page, NAME)).toHaveText("// mine");
});

test("with full storage nothing is replaced before a download, and typing is warned of", async ({
  page,
}) => {
  await write(page, NAME, "// saved");
  await fillStorage(page);
  await press(page, `Reset ${NAME}`);
  await expect(toolbar(page)).toContainText("Nothing was changed");
  await page.reload();
  await expect(await editor(page, NAME)).toHaveText("// saved");
  await write(page, NAME, "// more than there is room for");
  await expect(page.getByRole("alert")).toContainText("cannot save your work");
  expect(await download(page)).toContain("// more than there is room for");
  await press(page, `Reset ${NAME}`);
  await expect(await editor(page, NAME)).toContainText("Not written yet");
  await press(toolbar(page), "Undo");
  await expect(await editor(page, NAME)).toHaveText("// more than there is room for");
});

test("other lessons' histories give way to code, and their code does not", async ({ page }) => {
  await page.evaluate(() => {
    for (let lesson = 0; lesson < 17; lesson++) {
      const prefix = `gridbook/v2/course/lesson-${lesson}/#`;
      localStorage[`${prefix}code/f`] = "// handed in";
      for (let time = 1; time <= 30; time++) {
        const work = { "code/f": `${time}`.padEnd(9900) };
        const reason = time % 3 ? "Run" : "Before resetting f";
        localStorage[`${prefix}history/${time}`] = JSON.stringify({ reason, work });
      }
    }
  });
  await fillStorage(page);
  await write(page, NAME, `// ${"long ".repeat(4000)}`);
  await press(page, `Reset ${NAME}`);
  await press(toolbar(page), "Undo");
  await page.reload();
  expect(await download(page)).toContain("long ".repeat(4000));
  const values = await page.evaluate(() =>
    Object.values(localStorage).map((text) => text.slice(0, 30)),
  );
  expect(values.filter((text) => text === "// handed in")).toHaveLength(17);
  expect(values.filter((text) => text.includes("Before resetting f"))).toHaveLength(170);
});

test("storage that is cleared under an open page is filled again", async ({ page }) => {
  await write(page, NAME, "// mine");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(await editor(page, NAME)).toHaveText("// mine");
});

test("work stored in format 1 opens whole, earlier texts too, and only once", async ({ page }) => {
  const store = (entries) =>
    page.evaluate((entries) => {
      for (const [key, text] of entries) localStorage[`gridbook/v1/lights-out/${key}`] = text;
    }, Object.entries(entries));
  await store({
    "code/your helpers": "const MINE = 1;",
    [`code/${NAME}`]: "// latest é",
    [`earlier/${NAME}`]: "// before the reset",
    [`progress/${NAME}`]: "passed 15 0",
  });
  await page.reload();
  await expect(toolbar(page)).toContainText("15/100out of date");
  expect(await download(page)).toMatch(/^const MINE = 1;\n\n\/\/ latest é\n/);

  await write(page, NAME, "// since");
  await page.reload();
  await store({ [`code/${NAME}`]: "// from a tab left open" });
  await page.reload();
  await expect(await editor(page, NAME)).toHaveText("// since");
  await expect(toolbar(page)).toContainText(
    "An older copy of this page has other code. It is in History.",
  );
  await press(page, "History");
  await expect(history(page).locator(".then")).toContainText("// from a tab left open");
  await versions(page).last().click();
  await press(history(page), "Restore");
  await expect(await editor(page, NAME)).toHaveText("// before the reset");
});

// Scratch cells, and the editor's help.
import { variant } from "../helpers";
import {
  cell,
  download,
  editor,
  expect,
  expectAccessible,
  open,
  press,
  test,
  toolbar,
  verdict,
  write,
  writeAndRun,
} from "./fixtures";

const NAME = "toggleLights";
const scratch = (page, name) => page.getByRole("textbox", { name: `Scratch code for ${name}` });
const outcome = (page, name) => cell(page, name).locator(".outcome");
const underlined = (page) => page.locator(".cm-lintRange");

async function tryCode(page, name, code) {
  await scratch(page, name).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
  await page.keyboard.press("ControlOrMeta+Enter");
}

test.beforeEach(({ page }) => page.goto("lights-out/"));

test("a scratch cell draws its example, a tree and an error, and is saved but not handed in", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await page.emulateMedia({ colorScheme: "dark" });
  await open(
    page,
    variant({ [NAME]: 'console.log("<i>", row); toggleOneLight(board, row, col);' }),
  );
  await editor(page, NAME);
  await cell(page, NAME).locator(".try-it > summary").click();
  await press(page, `Try ${NAME}`);
  await expect(outcome(page, NAME).locator("pre")).toHaveText("<i> 1");
  await expect(outcome(page, NAME).getByRole("img")).toHaveAccessibleName(
    "4 by 4. True cells: [1][2].",
  );

  await tryCode(page, NAME, "toggleLights(null, 0, 0);");
  await expect(outcome(page, NAME)).toContainText("It stopped with an error");
  await tryCode(page, NAME, '({ size: SIZE, marker: ["<b>"] })');
  await expect(outcome(page, NAME).locator(".twig")).toHaveText(["size: 4", '0: "<b>"']);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expect(toolbar(page)).not.toContainText("out of date");
  expect(await download(page)).not.toContain("marker");

  await page.reload();
  await editor(page, NAME);
  await cell(page, NAME).locator(".try-it > summary").click();
  await expect(scratch(page, NAME)).toContainText("marker");
});

test("Try this call brings the call's input, and keeps what it replaces", async ({ page }) => {
  await open(page, variant({ readInt: "return input.nextInt();" }));
  await editor(page, "readInt");
  await cell(page, "readInt").locator(".try-it > summary").click();
  await tryCode(page, "readInt", "// my experiment");
  await cell(page, "readInt").getByRole("button", { name: "Try this call" }).first().click();
  await expect(scratch(page, "readInt")).toContainText(
    /new Scanner\(\).*readInt\(scanner\).*input: \D/,
  );
  await expect(outcome(page, "readInt")).toContainText("InputMismatchException");

  await press(cell(page, "readInt").locator(".try-it"), "Step through");
  await expect(cell(page, "readInt").locator(".visit .lit-line")).toContainText("new Scanner");
  await press(page, "Where it went wrong");
  await expect(page.locator(".lit-line")).toHaveText("return input.nextInt();");
  await page.keyboard.press("Escape");
  await press(toolbar(page), "Undo");
  await expect(scratch(page, "readInt")).toHaveText("// my experiment");
});

test("the editor underlines, completes, describes, closes brackets and formats", async ({
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("language.js") && fetched.push(request));
  await editor(page, NAME);
  await press(page, "Run all");
  await expect(toolbar(page)).toContainText("0 of 100");
  expect(fetched).toEqual([]);

  await write(page, "your helpers", 'import { Random } from "@gridbook/kit";\nconst LIMIT = "4";');
  await write(page, NAME, "export function toggleLights(){\nconst n: number=LIMIT;\n}");
  // The starters of the other cells stay quiet, though Scanner is no longer imported.
  await expect(underlined(page)).toHaveText(["n"]);
  await expect(cell(page, NAME).locator(".remark")).toContainText(
    "A string is given where a number is needed.",
  );

  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("new Random().nextD");
  await expect(page.getByRole("listbox").getByRole("option")).toHaveText(["nextDouble"]);
  await page.waitForTimeout(200); // CodeMirror ignores a key that comes at once.
  await page.keyboard.press("Tab");
  await page.keyboard.type("(");
  await page.keyboard.press("End");
  await press(page, `Format ${NAME}`);
  await expect((await editor(page, NAME)).locator(".cm-line")).toHaveText([
    /^export function toggleLights\(\) \{$/,
    /^ {2}const n: number = LIMIT;$/,
    /^ {2}new Random\(\).nextDouble\(\)/,
    /\}/,
  ]);
  await (await editor(page, NAME)).getByText("nextDouble").hover();
  await expect(page.locator(".description")).toHaveText(
    "Random.nextDouble(): numberA number from 0 up to, but never reaching, 1.",
  );

  await write(page, NAME, "export function toggleLights() {\n  int n = 1;\n}");
  await expect(cell(page, NAME).locator(".remark")).toContainText(
    "declares a variable the Java way",
  );
});

test("typing every bracket oneself gives no bracket too many", async ({ page }) => {
  await write(page, NAME, "//\n");
  await page.keyboard.type("if (a[0]) {\nb(1);\n}\nc();");
  await expect((await editor(page, NAME)).locator(".cm-line")).toHaveText([
    "//",
    "if (a[0]) {",
    "b(1);",
    "}",
    "c();",
  ]);
});

test("the assignment's own modules have their types", async ({ page }) => {
  await page.goto("game-of-life/");
  await write(
    page,
    "clearWorld",
    "export function clearWorld() { Config.WORLD_ROWS; Config.ROWS; }",
  );
  await expect(underlined(page)).toHaveText(["ROWS"]);
});

for (const [state, handle] of Object.entries({ fails: (route) => route.abort(), hangs() {} })) {
  test(`Run works if the language service ${state}`, async ({ page, context }) => {
    await context.route("**/language.js*", handle);
    await writeAndRun(
      page,
      "isSolution",
      "export function isSolution(b) { return !b.flat().includes(true); }",
    );
    await expect(verdict(page, "isSolution")).toContainText("10 of 10");
  });
}

import { reference, variant } from "../helpers";
import { expect, open, press, test, write } from "./fixtures";

/** Types the lines one straight after another, as a held key does. */
async function type(page, ...lines) {
  const input = page.getByLabel("Input for your program");
  await expect(input).toBeEnabled();
  await input.evaluate((input, lines) => {
    for (const line of lines) {
      input.value = line;
      input.form.requestSubmit();
    }
  }, lines);
}

test("the terminal plays main, and shows output as text", async ({ page }) => {
  await page.goto("lights-out/");
  const source = variant({ initBoard: "toggleLights(board, 2, 1); toggleLights(board, 2, 0);" });
  await open(page, source);
  await press(page, "Start");
  for (const line of ["<b>x</b>", "3 2", "3 1"]) {
    await page.getByLabel("Input for your program").fill(line);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("log")).toContainText('"<b>x</b>" is not a whole number');
  await expect(page.getByRole("log")).toContainText(/in 2 moves.\s+The program has ended/);
  await expect(page.getByRole("log")).toBeFocused();
});

test("a syntax error in a helper is shown, and an edit earns a notice", async ({ page }) => {
  await page.goto("lights-out/");
  const log = page.getByRole("log");
  const notice = page.locator(".terminal").getByRole("status");
  await write(page, "your helpers", "const one = 1; function ask() { return one +; }");
  await write(page, "main", "export function main() { ask(); }");
  await press(page, "Start");
  await expect(log).toContainText(/Mend your syntax error first.*line 1/i);
  await write(
    page,
    "your helpers",
    'import { Scanner } from "@gridbook/kit";\nfunction ask() { return 1 +; }',
  );
  await press(page, "Restart");
  await expect(log).toHaveText(/^Your code has a syntax error.*line 2/i);

  await write(page, "main", "export function main() { new Scanner().next(); }");
  await expect(notice).toContainText("This came from your older code.");
  await press(page, "Restart");
  await expect(page.getByLabel("Input for your program")).toBeEnabled();
  await expect(notice).toBeEmpty();
  await write(page, "isSolution", "// Later.");
  await expect(notice).toContainText("This is running your older code.");
});

test("helpers' prints are shown on every turn, and a cut is named", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("lights-out/");
  const toggleLights =
    'for (let i = 0; i < 15 * 10 ** row; i++) console.log(`${col}:${i}:`.padEnd(99, "x"));';
  await open(page, variant({ toggleLights, initBoard: "board[0][0] = true;" }));
  await press(page, "Start");
  const log = page.getByRole("log");
  await type(page, "2 1", "2 2");
  await expect(log).toContainText(/0:149:.*1:149:/s);
  await expect(log).not.toContainText("prints stop");
  await type(page, "3 3", "1 4");
  await expect(log).toContainText(/prints stop after 20,000 characters.*3:14:/s);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("a long game of Life shows each turn once, without a run for each", async ({ page }) => {
  await page.addInitScript(() => {
    // The worker reports a mark for each line that it reads, so marks count the work of replaying.
    window.marks = 0;
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => "mark" in data && window.marks++);
      }
    };
  });
  await page.goto("game-of-life/");
  await open(page, reference("game-of-life"));
  await press(page, "Start");
  await type(page, "5");
  const log = page.getByRole("log");
  await expect(log).toContainText("25 cells are alive.");

  const before = await page.evaluate(() => window.marks);
  await type(page, ...Array(150).fill(""), "end", "9");
  await expect(log).toContainText(/End of Game of Life.\s+The program has ended/);
  const text = await log.textContent();
  expect(text).toMatch(/^Earlier output is not kept/);
  expect(text.match(/(?<=generation: )\d+/g).map(Number)).toEqual(
    Array.from({ length: 98 }, (_, at) => 53 + at),
  );
  // A run for each line would read 11,000.
  expect((await page.evaluate(() => window.marks)) - before).toBeLessThan(2000);
});

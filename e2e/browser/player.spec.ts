import axe from "axe-core";
import { variant } from "../helpers";
import {
  cell,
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

const OFF_THE_EDGE = `
  console.log("<img src=x>");
  for (let r = 0; r <= board.length; r++) {
    for (let c = 0; c < 4; c++) {
      if (board[r][c]) return false;
    }
  }
  return true;`;

const player = (page) => page.getByRole("region", { name: /^Step through/ });
const opener = (page, name) =>
  cell(page, name).getByRole("button", { name: "Step through" }).first();

async function stepThrough(page, name, body) {
  await page.goto("lights-out/");
  await editor(page, name);
  await open(page, variant({ [name]: body }));
  await opener(page, name).click();
  await expect(player(page).getByRole("slider")).toBeFocused();
}

for (const colorScheme of ["light", "dark"]) {
  for (const width of [1280, 360]) {
    test(`the player is accessible in ${colorScheme}, and fits ${width} px`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      await stepThrough(page, "isSolution", OFF_THE_EDGE);
      await press(player(page), "Where it went wrong");
      await expect(page.locator(".lit-line")).toContainText("r <= board.length");
      await page.keyboard.press("End");
      await expect(page.locator(".lit-line")).toContainText("if (board[r][c])");
      await expect(page.locator(".lit-line")).toBeInViewport();
      await expect(player(page).locator("i[data-touch=outside]").first()).toBeInViewport();

      await expect(toolbar(page).getByRole("button", { name: "Download" })).toBeInViewport();
      const code = await cell(page, "isSolution").locator(".cm-editor").boundingBox();
      const box = await player(page).boundingBox();
      expect(box.x >= code.x + code.width).toBe(width === 1280);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(
        width,
      );
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run('[data-cell=isSolution]')");
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ).toEqual([]);

      await page.keyboard.press("Escape");
      await expect(opener(page, "isSolution")).toBeFocused();
      await expect(opener(page, "isSolution")).toBeInViewport({ ratio: 1 });
      const { y, height } = await opener(page, "isSolution").boundingBox();
      expect(y + height).toBeLessThan((await toolbar(page).boundingBox()).y);
    });
  }
}

test("a failure gives its verdict, then one lead, and the player marks that line", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    const held = new Promise((resolve) => (window.release = resolve));
    Worker.prototype.postMessage = function (message) {
      if (message.question === "explain") void held.then(() => post.call(this, message));
      else post.call(this, message);
    };
  });
  await page.goto("lights-out/");
  await writeAndRun(
    page,
    "isSolution",
    `export function isSolution(board: boolean[][]): boolean {
  let lit: string = 0;
  for (let r = 0; r <= 4; r++)
    for (let c = 0; c < 4; c++)
      if (board[r][c]) lit++;
  return lit === 0;
}`,
  );
  const results = cell(page, "isSolution").locator(".results");
  const advice = results.locator(".clue, .hint, .remark").filter({ visible: true });
  await expect(verdict(page, "isSolution")).toHaveText("0 of 10 points: 2 of 2 checks failed.");
  await expect(results).toContainText("Looking for the cause…");
  await expect(advice).toHaveCount(0);

  await page.evaluate("release()");
  await expect(results.locator(".more").first()).toContainText("Editor Line 51");
  await expect(advice).toHaveText([
    "Clue Changing line 52 alone makes every case pass. Look at r <= 4.",
  ]);
  await results.getByText("What else was found").first().click();
  await expect(advice.nth(1)).toContainText("On line 54, board[r] does not exist");

  await opener(page, "isSolution").click();
  await press(player(page), "Where it went wrong");
  await expect(player(page).locator(".step.key")).toContainText(
    /· line 52.*condition: true.*Changing line 52/,
  );
  await expect(page.locator(".lit-line.key")).toHaveText("for (let r = 0; r <= 4; r++)");
});

test("a lead that is only a question is not marked as the fault", async ({ page }) => {
  await stepThrough(
    page,
    "readInt",
    'while (!input.hasNextInt()) {\nprintln("Again");\n}\nreturn input.nextInt();',
  );
  await press(player(page), "Where to look");
  await expect(player(page).getByRole("status")).toContainText("Look here.");
});

test("the keys move it, each step is announced, and the focus comes back", async ({ page }) => {
  await stepThrough(page, "isSolution", OFF_THE_EDGE);
  const [slider, status] = ["slider", "status"].map((role) => player(page).getByRole(role));
  for (const [key, step] of [
    ["ArrowRight", 2],
    ["ArrowRight", 3],
    ["ArrowLeft", 2],
    ["Home", 1],
  ]) {
    await page.keyboard.press(key);
    await expect(slider).toHaveAttribute("aria-valuetext", new RegExp(`^Step ${step} of`));
  }
  await press(player(page), "Where it went wrong");
  await expect(status).toContainText(/r is now 4, the condition is true. It went wrong here/);
  await page.keyboard.press("End");
  await expect(status).toContainText("read board[4] (off the edge)");
  await expect(player(page)).toContainText("In the end: It stopped with an error");
  await expect(player(page).locator("pre")).toContainText("<img src=x>");
  await page.keyboard.press("Escape");
  await expect(opener(page, "isSolution")).toBeFocused();
  await expect(page.locator(".player, .lit-line")).toHaveCount(0);
});

test("a helper that passes is entered when asked for, and its code comes beside the player", async ({
  page,
}) => {
  await stepThrough(page, "toggleLights", "toggleOneLight(board, row, col);");
  const slider = player(page).getByRole("slider");
  const steppedOver = await slider.getAttribute("max");
  await player(page)
    .getByRole("checkbox", { name: /toggleOneLight/ })
    .click();
  await expect(slider).not.toHaveAttribute("max", steppedOver);
  await page.keyboard.press("Home");
  await expect(async () => {
    await press(player(page), "Forward");
    expect(await player(page).locator(".line").textContent()).toContain("= !board[row][col]");
  }).toPass({ intervals: [0] });
  await expect(page.locator(".lit-line")).toContainText("= !board[row][col]");
  await expect(page.locator(".lit-line")).toBeInViewport();
  await expect(page.locator(".visit figcaption")).toHaveText("The cell of toggleOneLight");
  await expect(player(page)).toContainText("toggleLights › toggleOneLight");
});

test("an endless loop says what is left out, and an edit puts it out of date", async ({ page }) => {
  await stepThrough(page, "isSolution", "let turns = 0;\nwhile (turns >= 0) {\nturns++;\n}");
  await expect(cell(page, "isSolution").locator(".clue code").first()).toContainText("turns");
  await page.keyboard.press("End");
  await expect(player(page)).toContainText("It was still running after");

  await write(page, "toggleLights", "// Gone");
  await expect(player(page)).toContainText("out of date");
  await expect(page.locator(".lit-line")).toHaveCount(0);
  await press(page, "Run isSolution");
  await expect(player(page)).toHaveCount(0);
});

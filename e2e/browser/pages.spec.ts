import { variant } from "../helpers";
import { editor, expect, expectAccessible, open, test } from "./fixtures";
import { scriptKilobytes } from "./site";

const WRONG = {
  "lights-out/": variant({ toggleLights: "board[9][0] = true;", printBoard: 'println("1 2");' }),
  "game-of-life/": variant(
    { clearWorld: "world[0][-1] = true;", nextGeneration: "return;" },
    "game-of-life",
  ),
};

for (const address of ["./", "help/", "404.html", ...Object.keys(WRONG)]) {
  for (const [colorScheme, width] of [
    ["light", 1280],
    ["dark", 1280],
    ["light", 360],
    ["dark", 320],
  ]) {
    test(`${address} is accessible in ${colorScheme}, and fits ${width} px`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      await page.goto(address);
      if (address in WRONG) {
        await editor(page, "main");
        await open(page, WRONG[address]);
      }
      await page.evaluate(() => scrollTo(0, 0));
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    });
  }
}

for (const address of Object.keys(WRONG)) {
  test(`${address} loads at most 60 kB of JavaScript on arrival`, async ({ page }) => {
    expect(await scriptKilobytes(page, address)).toBeLessThanOrEqual(60);
  });
}

test("a change in one cell does not restyle the whole lesson", async ({ page, browser }) => {
  await page.goto("lights-out/");
  await editor(page, "main");
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline.stack"],
  });
  await page.locator('[data-cell="main"] .results').evaluate((results) => {
    results.getBoundingClientRect();
    (function addLine() {
      results.appendChild(document.createElement("p")).getBoundingClientRect();
    })();
  });
  const { traceEvents } = JSON.parse(`${await browser.stopTracing()}`);
  const { args } = traceEvents.find(
    ({ name, args }) =>
      name === "UpdateLayoutTree" && args.beginData.stackTrace?.[0].functionName === "addLine",
  );
  expect(args.elementCount).toBeLessThan(50);
});

test("reduced motion stops the hint's pulse", async ({ page }) => {
  await page.goto("lights-out/");
  await expect(page.locator("astro-island").first()).not.toHaveAttribute("ssr");
  await page.getByRole("button", { name: "Hint" }).click();
  const running = () => page.evaluate(() => document.getAnimations().length);
  await expect.poll(running).toBe(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(running).toBe(0);
});

test("search finds a function", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("textbox", { name: "Search" }).fill("Beacon");
  await expect(
    page.getByRole("dialog").getByRole("link", { name: "initializeBeacon" }),
  ).toBeVisible();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a lesson has its contracts, pictures and starter code", async ({ page }) => {
    await page.goto("game-of-life/");
    await expect(page.locator(".contract")).toHaveCount(13);
    await expect(page.getByRole("figure", { name: "Beacon" })).toBeVisible();
    await expect(page.getByText("export function clearWorld")).toBeVisible();
    await expect(page.getByRole("button", { name: "nextInt()" })).toBeHidden();
  });
});

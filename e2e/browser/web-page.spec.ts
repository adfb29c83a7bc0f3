// The lesson with a web page: its preview, its failures and its player.
import { pageReference } from "../helpers";
import { cell, expect, expectAccessible, press, test, toolbar, verdict } from "./fixtures";

const preview = (page, file = "game.js") => cell(page, file).frameLocator(".preview iframe");
const messages = (page, file = "game.js") => cell(page, file).locator(".console");

async function write(page, file, text) {
  await cell(page, file).scrollIntoViewIfNeeded();
  await cell(page, file).locator(".editing .cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

test.beforeEach(({ page }) => page.goto("lights-page/"));

test("a student finds the bug, plays the page, steps through a failure, and gets full marks", async ({
  page,
}) => {
  await cell(page, "game.js").scrollIntoViewIfNeeded();
  await press(preview(page), "Start again");
  await expect(messages(page)).toContainText("calls start() at once");

  for (const file of ["index.html", "style.css"]) await write(page, file, pageReference(file));
  await write(page, "game.js", pageReference("game.js").replace("moves++", "moves += 2"));
  await expect(messages(page)).toBeEmpty();
  await expect(preview(page).locator("#light-1-2")).toHaveCSS(
    "background-color",
    "rgb(255, 215, 0)",
  );
  await press(page, "Run game.js");
  const failure = cell(page, "game.js").locator(".failure").first();
  await expect(failure).toContainText('The test clicked "Row 2, column 2".');
  await expect(failure).toContainText('The text of <span id="moves"> is "2", and should be "1".');
  await expect(failure.frameLocator("iframe").locator("[data-gridbook-lit]")).toHaveText("2");
  await expectAccessible(page);

  await cell(page, "game.js").getByRole("button", { name: "Step through" }).first().click();
  const player = page.locator(".player");
  await expect(player).toContainText('The page, after the test clicked "Row 2, column 2"');
  while (!(await player.locator(".line").innerText()).includes('"#moves"'))
    await page.keyboard.press("ArrowRight");
  await expect(player.frameLocator("iframe").locator("[data-gridbook-lit]")).toHaveId("moves");
  await page.keyboard.press("Escape");

  await write(page, "game.js", `${pageReference("game.js")}console.log("ready");`);
  await expect(messages(page)).toHaveText("ready game.js:57");
  await press(preview(page), "Row 2, column 3");
  await preview(page).locator("#light-3-0").press("Enter");
  await expect(preview(page).getByRole("status")).toHaveText("You win!");
  await press(page, "Run all");
  await expect(toolbar(page)).toContainText("100 of 100 points");
  await expect(verdict(page, "style.css")).toContainText("10 of 10");
  await expect(cell(page, "game.js").locator(".cm-lintRange")).toHaveCount(0);
});

const FORM = `<form><label>Item <input name="item"></label><label><input type="checkbox"> Urgent</label>
<button>Add</button></form><ul></ul>
<a href="https://example.invalid/">Away</a><img src="https://example.invalid/a.png" alt="">
<button id="loop" onclick="for (;;);">Loop</button>
<script>
  console.log(localStorage.length, parent === window);
  document.querySelector("form").onsubmit = (event) => {
    event.preventDefault();
    const [item, urgent] = event.target.elements;
    setTimeout((text) => (document.querySelector("ul").innerHTML += "<li>" + text), 50, item.value + " " + urgent.checked);
    item.value = "";
  };
</script>`;

test("on a phone, a form works, and the page cannot leave, read storage or hang the tab", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await write(page, "index.html", FORM);
  const frame = preview(page, "index.html");
  await expect(messages(page, "index.html")).toHaveText("0 true index.html:6");
  await frame.getByText("Urgent").click();
  await frame.getByLabel("Item").pressSequentially("green tea");
  await page.keyboard.press("Enter");
  await expect(frame.getByRole("listitem")).toHaveText("green tea true");
  await expect(frame.getByLabel("Item")).toHaveValue("");
  await expect(frame.getByLabel("Item")).toBeFocused();

  await frame.getByRole("link").click();
  await expect(messages(page, "index.html")).toContainText("would now leave this page");
  await press(frame, "Loop");
  await expect(messages(page, "index.html")).toContainText("never ends");
  await press(cell(page, "index.html"), "Reload the preview");
  await expect(frame.getByRole("listitem")).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});

test("the reading comes before the lesson, and its examples draw their page", async ({ page }) => {
  await page.getByRole("link", { name: /^Previous/ }).click();
  // Until the page has loaded, the last button so far may be an earlier example's.
  await page.waitForURL((url) => !url.pathname.includes("lights-page"));
  await page.getByRole("button", { name: /^Run/ }).last().click();
  await expect(page.frameLocator(".page-picture iframe").locator("#score")).toHaveText("2");
});

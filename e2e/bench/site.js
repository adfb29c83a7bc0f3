/* global document, requestAnimationFrame, MutationObserver */
const { chromium } = require("@playwright/test");
const { build, launchOptions, scriptKilobytes, serve } = require("../browser/site");
const { median, reference, row, sabotaged, SLUGS } = require("./measure");

/** From the click on Run to the verdict, after an edit, so that nothing is answered from a cache. */
async function warmRuns(page, slug) {
  await page.locator("[data-cell]").first().scrollIntoViewIfNeeded();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.ts", mimeType: "text/plain", buffer: Buffer.from(reference(slug)) });
  await page.getByText("100 of 100").waitFor();
  const results = [];
  for (const cell of (await page.locator("[data-cell]").all()).slice(1)) {
    const times = [];
    for (let run = 0; run < 3; run++) {
      await cell.getByRole("textbox").click();
      await page.keyboard.press("ControlOrMeta+End");
      await page.keyboard.insertText(" ");
      await page.waitForTimeout(700);
      times.push(await cell.evaluate(timeRun));
    }
    results.push({ name: await cell.getAttribute("data-cell"), ms: median(times) });
  }
  return results;
}

function timeRun(cell) {
  const start = performance.now();
  const verdict = cell.querySelector(".verdict");
  return new Promise((resolve) => {
    const isDone = () =>
      verdict.textContent.includes("points") && resolve(performance.now() - start);
    new MutationObserver(isDone).observe(verdict, {
      subtree: true,
      characterData: true,
      childList: true,
    });
    cell.querySelector(".primary").click();
  });
}

/** From the last key to the underline, once the language service has answered for the first time. */
async function underlines(page) {
  const box = page.getByRole("textbox", { name: "Code for main", exact: true });
  await box.click();
  await page.keyboard.press("ControlOrMeta+End");
  await box.evaluate((it) => (it.onbeforeinput = () => void (it.typedAt = performance.now())));
  const times = [];
  for (let run = 0; run < 8; run++) {
    await page.keyboard.insertText(`\nwrong${run};`);
    times.push(await box.evaluate(timeUnderline, `wrong${run}`));
    await page.waitForTimeout(1200);
  }
  return times.slice(1);
}

async function timeUnderline(box, word) {
  const marks = () => [...box.querySelectorAll(".cm-lintRange")];
  do await new Promise(requestAnimationFrame);
  while (!marks().some((mark) => mark.textContent === word));
  return performance.now() - box.typedAt;
}

const FAULTS = {
  "an error": ["toggleLights", "board[9][0] = true;"],
  "an endless loop": ["isSolution", "let turns = 0; while (turns >= 0) turns++;"],
  "a whole game": ["main", 'println("Hello");'],
};

/** Each time is the first opening after a grade, so that nothing is answered from a cache. */
async function playerOpens(page, name, code) {
  const cell = page.locator(`[data-cell="${name}"]`);
  await cell.scrollIntoViewIfNeeded();
  const times = [];
  for (let run = 0; run < 3; run++) {
    const buffer = Buffer.from(sabotaged("lights-out", name, code + " ".repeat(run)));
    const file = { name: `${name}${run}.ts`, mimeType: "text/plain", buffer };
    await page.locator("input[type=file]").setInputFiles(file);
    await page.getByText(file.name).waitFor();
    times.push(await cell.evaluate(timeOpening));
  }
  return median(times);
}

async function timeOpening(cell) {
  const start = performance.now();
  cell.querySelector("[data-steps]").click();
  do await new Promise(requestAnimationFrame);
  while (!cell.querySelector(".player"));
  return performance.now() - start;
}

async function playRates() {
  const demo = document.querySelector(".life-game");
  const start = performance.now();
  let frames = 0;
  for (; !demo.textContent.includes("Settled"); frames++) await new Promise(requestAnimationFrame);
  const seconds = (performance.now() - start) / 1000;
  return `${(frames / seconds).toFixed(1)} frames, ${(1103 / seconds).toFixed(1)} generations a second`;
}

module.exports = async () => {
  if (!process.env.SKIP_BUILD) build();
  const { url, close } = await serve();
  const browser = await chromium.launch(launchOptions());
  for (const slug of SLUGS) {
    const page = await browser.newPage();
    row(
      `${slug}, gzipped JavaScript on arrival`,
      undefined,
      `${(await scriptKilobytes(page, `${url}${slug}/`)).toFixed(1)} kB`,
    );
    const runs = (await warmRuns(page, slug)).sort((a, b) => b.ms - a.ms);
    row(`${slug}, warm Run, middle function`, median(runs.map(({ ms }) => ms)));
    row(`${slug}, warm Run, slowest function`, runs[0].ms, runs[0].name);
    const times = await underlines(page);
    row(
      `${slug}, a type error underlined`,
      median(times),
      `slowest ${Math.round(Math.max(...times))} ms, target 300 ms`,
    );
    await page.close();
  }
  const page = await browser.newPage();
  await page.goto(`${url}lights-out/`);
  for (const [fault, [name, code]] of Object.entries(FAULTS))
    row(`Step through ${fault}`, await playerOpens(page, name, code), "target 200 ms");
  await page.goto(`${url}game-of-life/`, { waitUntil: "networkidle" });
  await page.getByRole("button", { name: "Watch five cells explode" }).click();
  row("R-pentomino on 600 by 600", undefined, await page.evaluate(playRates));
  await browser.close();
  close();
};

// The lesson with a web page: a warm Run in the site, and a class against real Jest with jsdom.
/* global MutationObserver */
const { chromium } = require("@playwright/test");
const fs = require("node:fs");
const path = require("node:path");
const { build, launchOptions, serve } = require("../browser/site");
const { median, newFolder, ROOT, row, timeWithMemory } = require("./measure");
const { jestOnEach } = require("./peer");

const SLUG = "lights-page";
const FOLDER = path.join(ROOT, "assignments", SLUG);
const FILES = ["index.html", "style.css", "game.js"];
const STUDENTS = 60;

const MISTAKES = [
  ['"click", start)', '"click", start())'],
  ["if (light) ", ""],
  ["classList.toggle", "classList.add"],
  ['"#moves"', '"moves"'],
  [".light.on", ".light .on"],
];

const referenceOf = (file) => fs.readFileSync(path.join(FOLDER, "staff/solution", file), "utf8");

/** Every other student has a mistake, and no two have the same script. */
function writeClass() {
  const download = newFolder();
  return Array.from({ length: STUDENTS }, (_, index) => {
    const folder = path.join(download, `student-${index}`);
    const [from, to] = index % 2 === 0 ? ["", ""] : MISTAKES[(index >> 1) % MISTAKES.length];
    fs.mkdirSync(folder);
    for (const file of FILES) {
      const text = referenceOf(file).replace(from, to).replaceAll("hasWon", `won${index}`);
      fs.writeFileSync(path.join(folder, file), text);
    }
    return folder;
  });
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

/** Each Run follows an edit, so that nothing is answered from a cache. */
async function warmRuns() {
  if (!process.env.SKIP_BUILD) build();
  const { url, close } = await serve();
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage();
  await page.goto(`${url}${SLUG}/`);
  const cell = page.locator('[data-cell="game.js"]');
  await cell.scrollIntoViewIfNeeded();
  const files = FILES.map((name) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(referenceOf(name)),
  }));
  await page.locator("input[type=file]").setInputFiles(files);
  await page.getByText("100 of 100").waitFor();
  const times = [];
  for (let run = 0; run < 7; run++) {
    await cell.locator(".editing .cm-content").click();
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.insertText(`moves = ${run} * 0;`);
    await page.waitForTimeout(3000);
    times.push(await cell.evaluate(timeRun));
  }
  await browser.close();
  close();
  return times;
}

module.exports = async () => {
  row("A warm Run of all the page's checks", median(await warmRuns()), "target 500 ms");
  const folders = writeClass();
  const args = ["grade-class", SLUG, path.dirname(folders[0]), "--jobs", "2"];
  const { ms, jobMb } = timeWithMemory([...args, "--out", path.join(newFolder(), "grades")]);
  const jest = await jestOnEach(folders, fs.readFileSync(path.join(FOLDER, `${SLUG}.test.js`)));
  row(`${STUDENTS} students under Jest with jsdom`, jest.ms);
  row("The same class", ms, `${(jest.ms / ms).toFixed(1)} times as fast, ${jobMb} MB a job`);
};

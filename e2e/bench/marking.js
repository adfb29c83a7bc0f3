// The marking page, on a class of 500 that eight markers have half marked.
/* global document, requestAnimationFrame */
const { chromium } = require("@playwright/test");
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const path = require("node:path");
const { launchOptions } = require("../browser/site");
const { gradedClass } = require("./class");
const { BIN, median, row } = require("./measure");

const SIZE = 500;

function writeMarks(out) {
  fs.mkdirSync(path.join(out, "marks"));
  for (let marker = 0; marker < 8; marker++) {
    const rows = ["id,line,comment"];
    for (let id = SIZE / 2 + marker; id < SIZE; id += 8)
      for (let line = 1; line <= 10; line++) rows.push(`${id},${line},Remark ${(id + line) % 60}`);
    fs.writeFileSync(path.join(out, "marks", `${marker}.csv`), rows.join("\n"));
  }
}

/** From a click on a button until a frame shows something else at `selector`. */
async function timeClick([label, selector]) {
  const shown = () => document.querySelector(selector)?.outerHTML.slice(0, 100);
  const before = shown();
  const start = performance.now();
  [...document.querySelectorAll("button")].find((each) => each.textContent === label).click();
  do await new Promise(requestAnimationFrame);
  while (!shown() || shown() === before);
  return performance.now() - start;
}

module.exports = async () => {
  const out = gradedClass("lights-out", SIZE);
  writeMarks(out);
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage();
  const server = spawn(process.execPath, [BIN, "mark", out, "--as", "0"]);
  try {
    const [url] = /http:\S+/.exec(await once(server.stdout, "data"));
    const start = performance.now();
    await page.goto(url);
    await page.locator(".line").first().waitFor();
    row(`the page opens on ${SIZE} students`, performance.now() - start, "target 1000 ms");
    const moves = [];
    const saves = [];
    for (let count = 0; count < 21; count++) {
      moves.push(await page.evaluate(timeClick, ["Next unmarked", "main"]));
      await page.locator(".line").nth(20).click();
      await page.locator("textarea").fill(`New ${count}`);
      saves.push(await page.evaluate(timeClick, ["Save", ".said > p"]));
    }
    for (const [label, times] of Object.entries({
      "the next student": moves,
      "a comment is saved": saves,
    }))
      row(label, median(times), `${Math.round(Math.max(...times))} ms at most, target 100 ms`);
  } finally {
    server.kill();
    await browser.close();
  }
};

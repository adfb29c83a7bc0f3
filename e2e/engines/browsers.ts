// Starts the system's own browsers. Each gives the same few ways to use a tab.
import { chromium } from "@playwright/test";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http";
import { DriverService } from "selenium-webdriver/remote";
import { findFreePort } from "selenium-webdriver/net/portprober";
import { launchOptions } from "../browser/site";

function onPath(...names) {
  const found = process.env.PATH.split(path.delimiter)
    .flatMap((folder) => names.map((name) => path.join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error(`No ${names[0]} is on the PATH. .ci/run names what to install.`);
  return found;
}

async function tabOf(launching) {
  const browser = await launching;
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (work, arg) => page.evaluate(work, arg),
    clickAt: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

// The launchers turn background networking off. With no name look-ups, the rest goes nowhere.
export const BROWSERS = {
  chromium() {
    const { executablePath, args } = launchOptions();
    const noLookups = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
    return tabOf(chromium.launch({ executablePath, args: [...args, noLookups] }));
  },
  // Over WebDriver BiDi, since Debian has no geckodriver. Playwright's BiDi needs a later Firefox.
  firefox: () =>
    tabOf(
      puppeteer.launch({
        browser: "firefox",
        executablePath: onPath("firefox-esr", "firefox"),
        extraPrefsFirefox: { "network.dns.disabled": true },
      }),
    ),
  // Playwright cannot drive a stock WebKit. Its MiniBrowser has no background services.
  async webkit() {
    const port = await findFreePort("127.0.0.1");
    const service = new DriverService(onPath("WebKitWebDriver"), {
      hostname: "127.0.0.1",
      port,
      args: ["--host=127.0.0.1", `--port=${port}`],
    });
    const executor = new Executor(new HttpClient(await service.start()));
    const driver = WebDriver.createSession(executor, new Capabilities(), () => service.kill());
    await driver.getSession();
    return {
      goto: (url) => driver.get(url),
      evaluate: (work, arg) => driver.executeScript(work, arg),
      clickAt: (x, y) => driver.actions().move({ x, y }).click().perform(),
      type: (text) => driver.actions().sendKeys(text).perform(),
      close: () => driver.quit(),
    };
  },
};

/** Each live process below this one, with its processor time in hundredths of a second. */
function ticksByProcess() {
  const all = readdirSync("/proc")
    .filter(Number)
    .flatMap((id) => {
      try {
        const stat = readFileSync(`/proc/${id}/stat`, "utf8");
        const fields = stat.slice(stat.lastIndexOf(")")).split(" ").map(Number);
        return { id: Number(id), parent: fields[2], ticks: fields[12] + fields[13] };
      } catch {
        return []; // It has just ended.
      }
    });
  const below = (id) =>
    all.filter(({ parent }) => parent === id).flatMap((child) => [child, ...below(child.id)]);
  return new Map(below(process.pid).map(({ id, ticks }) => [id, ticks]));
}

/** How many processors this test process's browser keeps busy, over the next second. */
export async function busyProcessors() {
  const before = ticksByProcess();
  await sleep(1000);
  let total = 0;
  for (const [id, ticks] of ticksByProcess()) total += ticks - (before.get(id) ?? 0);
  return total / 100;
}

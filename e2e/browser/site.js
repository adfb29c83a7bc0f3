// Builds and serves the site under a base path, for the browser tests and the benchmark.
const { execFileSync } = require("node:child_process");
const { once } = require("node:events");
const { existsSync } = require("node:fs");
const { createServer } = require("node:http");
const path = require("node:path");
const { gzipSync } = require("node:zlib");
const sirv = require("sirv");
const { bundleIfStale, bundleSiteIfStale } = require("../../scripts/bundle");

const SITE = path.join(__dirname, "../../site");
const BASE_PATH = "/course";
/** The headless shell is the same engine, and opens a page in half the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "chrome.exe",
];

function launchOptions() {
  const onPath = NAMES.flatMap((name) =>
    process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM_PATH ?? onPath.find(existsSync);
  if (!executablePath)
    throw new Error("No Chromium is on the PATH. Install it, or set CHROMIUM_PATH to a browser.");
  return { executablePath, args: ["--disable-quic"] };
}

/** Not into site/dist, which an instructor may be about to publish. */
function build() {
  bundleIfStale();
  bundleSiteIfStale();
  execFileSync(
    process.execPath,
    ["node_modules/astro/astro.js", "build", "--outDir", "dist-test"],
    {
      cwd: SITE,
      env: { ...process.env, BASE_PATH, ASTRO_TELEMETRY_DISABLED: "1" },
    },
  );
}

async function serve(folder = path.join(SITE, "dist-test")) {
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${BASE_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(BASE_PATH.length);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${BASE_PATH}/`,
    close: () => void server.close(),
  };
}

/** The gzipped JavaScript that a page loads by itself. */
async function scriptKilobytes(page, url) {
  const bodies = [];
  page.on(
    "response",
    (response) => /\.js(\?|$)/.test(response.url()) && bodies.push(response.body()),
  );
  await page.goto(url, { waitUntil: "networkidle" });
  await page.waitForTimeout(1500);
  const inline = await page.locator("script:not([src])").allTextContents();
  const scripts = [...(await Promise.all(bodies)), inline.join("")];
  return scripts.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000;
}

module.exports = { BASE_PATH, build, launchOptions, scriptKilobytes, serve };

import { test as base, expect } from "@playwright/test";
import axe from "axe-core";

export { expect };

export async function expectAccessible(page, selector = "html") {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(`axe.run(${JSON.stringify(selector)})`);
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

/** Every test also fails on a script error, a missing file or a request to another host. */
export const test = base.extend({
  async context({ context, baseURL }, use) {
    const complaints = [];
    context.on("weberror", (error) => complaints.push(error.error().message));
    context.on("request", (request) => {
      if (!request.url().startsWith(baseURL) && !/^(blob|data):/.test(request.url()))
        complaints.push(request.url());
    });
    context.on(
      "response",
      (response) => response.status() >= 400 && complaints.push(response.url()),
    );
    await use(context);
    expect(complaints).toEqual([]);
  },
});

export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
export const verdict = (page, name) => cell(page, name).locator(".verdict");
export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
export const toolbar = (page) => page.getByRole("region", { name: "Your work" });

export async function editor(page, name) {
  await cell(page, name).scrollIntoViewIfNeeded();
  const box = cell(page, name).getByRole("textbox", { name: `Code for ${name}`, exact: true });
  await box.waitFor();
  return box;
}

export async function write(page, name, code) {
  await (await editor(page, name)).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

export async function writeAndRun(page, name, code) {
  await write(page, name, code);
  await page.keyboard.press("ControlOrMeta+Enter");
}

export async function open(page, source, name = "mine.ts") {
  await page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(source) });
  await expect(toolbar(page)).toContainText(name);
}

export async function download(page, button = "Download") {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return Buffer.concat(await (await file.createReadStream()).toArray()).toString();
}

export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // Full for this size. A smaller piece may fit.
      }
    }
  });

// The marking page, against the real command.
import { expect, test } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { markedCourse, RIGHT } from "../cli/marked-course";
import { ENV } from "../helpers";
import { expectAccessible, press } from "./fixtures";

const RENAMED = `// Mine\n\n${RIGHT.replaceAll("total", "t")}`;
const servers = [];
let course;

test.beforeEach(() => {
  course = markedCourse({
    "in/ann.ts": RIGHT,
    "in/bo.ts": RENAMED,
    "in/cy.ts": RIGHT.replace("+=", "="),
    "in/di.ts": "export function sum(list) {\n  return list.at(-1) ?? 0;\n}\n",
  });
  course.grade();
});
test.afterEach(() => servers.splice(0).forEach((server) => server.kill()));

async function marking(context, ...flags) {
  const server = spawn(process.execPath, ["bin/gridbook.js", "mark", "out", ...flags], {
    cwd: course.cwd,
    env: ENV,
  });
  servers.push(server);
  const [url] = /http:\S+/.exec(await once(server.stdout, "data"));
  const page = await context.newPage();
  await page.goto(url);
  await page.getByRole("banner").waitFor();
  return { page, server, url };
}

const at = (page, id) => expect(page.locator("main")).toHaveAttribute("data-student", id);
const saved = (page) => expect(page.getByRole("banner").getByRole("status")).toHaveText("Saved");
const choose = (page, id) =>
  page
    .getByLabel("Student")
    .selectOption(id)
    .then(() => at(page, id));

async function comment(page, line, text) {
  await page.locator(`.line[data-line="${line}"]`).click();
  await page.getByLabel("Comment", { exact: true }).fill(text);
  await page.keyboard.press("Enter");
  await expect(page.locator(".said p", { hasText: text })).toBeVisible();
}

test("a student is marked by keyboard, and a comment goes to those alike on their own lines", async ({
  context,
}) => {
  const { page, url } = await marking(context, "--as", "kim");
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect((await context.request.post(new URL("/session", url).href, { data: "[]" })).status()).toBe(
    403,
  );
  await at(page, "ann");
  for (const key of ["r", "5", "Tab", "4", "c", "j", "Enter"]) await page.keyboard.press(key);
  await page.getByLabel("Comment", { exact: true }).waitFor();
  await page.keyboard.type("=<i>Start</i> at 0\n");
  await expect(page.locator(".offer")).toContainText("bo, line 4 let t = 0;");
  await press(page, "Add this comment for 1 other");
  await saved(page);
  await expectAccessible(page);

  await page.keyboard.type("n");
  await at(page, "bo");
  await expect(page.locator('.line[data-line="4"] + .said p')).toHaveText("=<i>Start</i> at 0");
  await page.keyboard.type("h");
  await expect(page.getByLabel("Student")).not.toContainText("ann");
  await page.keyboard.type("h");

  await choose(page, "cy");
  await comment(page, 3, "This keeps only the last");
  await expect(page.locator(".offer")).toContainText("1 other fails in the same way");
  course.grade();
  expect(course.grades("id", "score").slice(0, 2)).toEqual(["ann 19", "bo "]);
  expect(course.read("out/marks/kim.csv")).toContain("'=<i>Start");
});

test("two markers work at once, each in their own file, and one rewords for both", async ({
  context,
}) => {
  const [kim, lou] = [await marking(context, "--as", "kim"), await marking(context, "--as", "lou")];
  await Promise.all([at(kim.page, "ann"), at(lou.page, "ann")]);
  await kim.page.getByLabel("Style").first().fill("6");
  await comment(kim.page, 2, "Use const");
  await lou.page.getByLabel("Style").first().fill("1");
  await expect(lou.page.getByRole("alert")).toHaveText("Not saved. kim has marked Style already.");

  await choose(lou.page, "bo");
  await lou.page.locator('.line[data-line="4"]').click();
  await lou.page.getByRole("button", { name: /Use const/ }).click();
  await press(lou.page, "Edit");
  await lou.page.getByLabel("Comment", { exact: true }).fill("Prefer const");
  const before = course.read("out/marks/kim.csv");
  await press(lou.page, "Save in all 2 places");
  await saved(lou.page);
  expect(course.read("out/marks/kim.csv")).toBe(before);
  course.grade();
  for (const id of ["ann", "bo"])
    expect(course.read(`out/feedback/${id}.html`)).toContain("Prefer const");
});

test("shares take in each student once", async ({ context }) => {
  const ids = [];
  for (const share of ["1/2", "2/2"]) {
    const { page } = await marking(context, "--share", share);
    ids.push(...(await page.locator("option").allTextContents()));
  }
  expect(ids.sort()).toEqual(["ann", "bo", "cy", "di"]);
});

test("a server that is killed in mid-edit has lost no saved mark, and a changed file asks for another look", async ({
  context,
}) => {
  const { page, server } = await marking(context, "--as", "kim");
  await at(page, "ann");
  await comment(page, 2, "First");
  // Changes follow one another without a pause, until one gets no answer.
  const burst = page.evaluate(async () => {
    for (let count = 0; ; count++) {
      const change = { kind: "comment", text: `Note ${count}.`, places: [{ id: "di" }] };
      const body = JSON.stringify(["di", change]);
      if (!(await fetch("change", { method: "POST", body }).catch(() => undefined))?.ok)
        return count;
    }
  });
  await expect.poll(() => course.read("out/marks/kim.csv")).toContain("Note 20.");
  server.kill("SIGKILL");
  const answered = await burst;

  await page.locator('.line[data-line="3"]').click();
  await page.getByLabel("Comment", { exact: true }).fill("Second");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Not saved. The mark command has stopped.");
  await expect(page.getByLabel("Comment", { exact: true })).toHaveValue("Second");

  course.add({ "in/ann.ts": RENAMED });
  expect(course.grade().said).toContain("look again");
  for (let count = 0; count < answered; count++)
    expect(course.read("out/feedback/di.html")).toContain(`Note ${count}.`);
  const again = (await marking(context, "--as", "kim")).page;
  await expect(again.getByLabel("Rubric")).toContainText(
    "On line 2 in an earlier version (let total = 0;)First",
  );
  await press(again, "Mine still hold");
  await expect(again.getByLabel("Rubric")).not.toContainText("has changed");
  expect(course.grade().said).not.toContain("look again");
});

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
  expect(
    (await context.request.post(new URL("/overview", url).href, { data: "[]" })).status(),
  ).toBe(403);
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
  await expect(page.locator(".offer")).toContainText("di, on sum as a whole");
  await press(page, "Add this comment for 1 other");
  await expect(page.locator(".offer")).toContainText("Added for 1 other.");
  course.grade();
  expect(course.grades("id", "score").slice(0, 2)).toEqual(["ann 19", "bo "]);
  expect(course.read("out/marks/kim.csv")).toContain("'=<i>Start");
  expect(course.read("out/feedback/di.html")).toContain("On sum: This keeps only the last");
});

test("two markers work at once, each in their own file, and one rewords for both", async ({
  context,
}) => {
  const kim = await marking(context, "--as", "kim");
  const lou = await marking(context, "--as", "lou");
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

test("shares are even, and late work moves nobody", async ({ context }) => {
  async function shareOf(marker, share) {
    const { page } = await marking(context, "--as", marker, "--share", share);
    return page.locator("option").allTextContents();
  }
  const first = await shareOf("kim", "1/2");
  const second = await shareOf("lou", "2/2");
  expect(first).toHaveLength(2);
  expect([...first, ...second].sort()).toEqual(["ann", "bo", "cy", "di"]);

  course.add({ "in/al.ts": RIGHT });
  course.grade();
  expect(await shareOf("max", "1/2")).toEqual(["al", ...first]);
});

test("a comment for another share can be removed by its author, and marks only who is opened", async ({
  context,
}) => {
  course = markedCourse({ "in/ann.ts": RIGHT, "in/bo.ts": RIGHT, "in/cy.ts": RIGHT }, "title: CS1");
  course.grade();
  const { page } = await marking(context, "--as", "kim", "--share", "1/2");
  await comment(page, 2, "Use const");
  await press(page, "Add this comment for 2 others");
  await expect(page.locator(".offer")).toContainText("Added for 2 others.");
  await expect(page.getByRole("banner")).toContainText("1 of 2 marked");
  await press(page, "Next unmarked");
  await expect(page.getByRole("banner")).toContainText("2 of 2 marked");

  const other = await page.locator("optgroup option").getAttribute("value");
  await choose(page, other);
  await press(page, "Remove");
  await expect(page.locator(".removed")).toBeVisible();
  course.grade();
  expect(course.read(`out/feedback/${other}.html`)).not.toContain("Use const");
});

test("a double click removes one comment, an emptied one goes too, and both can be undone", async ({
  context,
}) => {
  const { page } = await marking(context, "--as", "kim");
  const comments = page.locator(".said p");
  await comment(page, 2, "First");
  await comment(page, 2, "Second");
  await page.getByRole("button", { name: "Remove" }).first().dblclick({ delay: 100 });
  await saved(page);
  await expect(comments).toHaveText(["Second"]);
  await expectAccessible(page);

  await press(page, "Edit");
  await page.getByLabel("Comment", { exact: true }).fill("");
  await page.keyboard.press("Enter");
  await expect(page.locator(".removed")).toHaveCount(2);
  expect(course.read("out/marks/kim.csv")).not.toMatch(/First|Second/);

  await page.getByRole("button", { name: "Undo" }).last().click();
  await expect(comments).toHaveText(["Second"]);
  await press(page, "Undo");
  await expect(comments).toHaveText(["First", "Second"]);
});

test("keys work after a choice from the list, and a reload keeps the student", async ({
  context,
}) => {
  const { page } = await marking(context, "--as", "kim");
  await page.getByLabel("Student").focus();
  await choose(page, "cy");
  await page.keyboard.type("br5");
  await expect(page.getByLabel("Style").first()).toHaveValue("5");
  await saved(page);
  await page.reload();
  await at(page, "cy");
  await expect(page.getByLabel("Style").first()).toHaveValue("5");
});

test("points that the disk refused are named until they are saved", async ({ context }) => {
  const { page } = await marking(context, "--as", "kim");
  course.add({ "out/marks/kim.csv": 'id,comment\nann,"never closed' });
  await page.getByLabel("Style").first().fill("5");
  await press(page, "Next");
  await at(page, "bo");
  await expect(page.getByRole("alert")).toContainText("Still to be saved: ann, Style: 5.");
  await expect(page.getByRole("banner").getByRole("status")).toHaveText("Not saved");

  course.add({ "out/marks/kim.csv": "id,comment" });
  await press(page, "Try again");
  await saved(page);
  expect(course.read("out/marks/kim.csv")).toContain("ann,Style,5");
});

test("a second server under one name is refused", async ({ context }) => {
  await marking(context, "--as", "kim");
  const { status, said } = course.sh("mark out --as Kim");
  expect(status).toBe(2);
  expect(said).toContain("Another mark command is writing out/marks/Kim.csv");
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
      const change = { kind: "comment", text: `Note ${count}.`, place: { id: "di" } };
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
  expect(course.read("out/feedback/ann.html")).toContain("(let total = 0;): First");
});

test("a marker sees all that was handed in, and comments on it", async ({ context }) => {
  course.add({
    "in/al/sum.ts": RIGHT,
    "in/al/notes.md": "I began with a loop.\n<b>Then</b> I tested it.\n",
    "in/al/plan.svg":
      '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40"><circle cx="20" cy="20" r="18"/></svg>',
    "in/al/essay.pdf": "%PDF-1.4",
  });
  course.grade();
  const { page } = await marking(context, "--as", "kim");
  await at(page, "al");
  await expect(page.getByRole("img", { name: "plan.svg" })).toHaveJSProperty("naturalWidth", 90);
  await expect(page.locator("main")).toContainText("only in the download: essay.pdf");
  await page.getByRole("button", { name: "<b>Then</b> I tested it." }).click();
  await page.getByLabel("Comment", { exact: true }).fill("With what?");
  await page.keyboard.press("Enter");
  await saved(page);
  await expectAccessible(page);

  course.grade();
  expect(course.read("out/feedback/al.html")).toMatch(/I tested it\.<\/pre>.*With what\?/);
});

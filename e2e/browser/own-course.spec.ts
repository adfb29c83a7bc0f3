// An empty folder becomes a published course, which an instructor then makes their own.
import { unzipSync } from "fflate";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import {
  cell,
  editor,
  expect,
  expectAccessible,
  press,
  test as base,
  toolbar,
  verdict,
  writeAndRun,
} from "./fixtures";
import { MOCHA } from "../cli/repositories";
import { startCourse } from "./own-course";
import { BASE_PATH, serve } from "./site";

let course;
let server;
// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
const test = base.extend({ baseURL: async ({}, use) => use(server?.url) });
test.describe.configure({ mode: "serial" });

const textOf = (name) => readFileSync(path.join(course.folder, name), "utf8");
const build = () => course.run("node gridbook build", { BASE_PATH });

/** Every name and text in a folder of the course. The search index is compressed. */
const everythingIn = (name) =>
  readdirSync(path.join(course.folder, name), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name, parentPath }) => {
      const bytes = readFileSync(path.join(parentPath, name));
      return `${name} ${name.includes(".pf_") ? gunzipSync(bytes) : bytes}`;
    })
    .join("\n");

/** Gives the matches, so that a failure does not print a whole site. */
const found = (text, pattern) => [...new Set(text.match(pattern))];

const picture = (label) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><title>${label}</title><circle cx="20" cy="20" r="18"/></svg>`;
const fenced = (language, code) => `\`\`\`${language}\n${code}\n\`\`\``;
const SMALL_ONLY =
  "export function countVowels(text) { return text.match(/[aeiou]/g)?.length ?? 0; }";

test.beforeAll(async () => {
  test.setTimeout(600_000);
  course = startCourse();
  build();
  server = await serve(path.join(course.folder, "dist"));
});

test.afterAll(() => {
  server?.close();
  course?.remove();
});

test("the first build has no word of the shipped course", async ({ page }) => {
  const games = /lights.?out|game.of.life|minesweeper|glider|play a game/gi;
  expect(found(everythingIn("dist"), games)).toEqual([]);
  for (const address of ["./", "help/", "vowels/", "404.html"]) {
    await page.goto(address);
    await expect(page.locator("main")).not.toContainText(
      /TypeScript|\.ts\b|grid\b|board\b|game|demo|Scanner/i,
    );
  }
});

test("a student reads, works, and takes it all to another computer", async ({ page, browser }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto("strings/", { waitUntil: "networkidle" });
  expect(requests.filter((url) => /worker|wasm|example-view|language/.test(url))).toEqual([]);

  const [first, second, third] = await page.locator(".example").all();
  await press(page, "Run example 2");
  await expect(second.locator(".printed pre")).toHaveText("B\nA\nN\nA\nN\nA\n");
  await press(page, "Edit example 1");
  await first.getByRole("textbox").fill('const word = "fig";');
  await expect(second).toContainText("has been edited since");
  await press(page, "Run example 3");
  await expect(third).toContainText('"gif"');
  await press(page, "Step through example 3");
  await third.getByRole("slider").press("ArrowRight");
  await expect(third.locator(".lit-line")).toHaveText('let result = "";');
  await expectAccessible(page);

  await second.getByRole("textbox").fill("while (true) {}");
  await press(page, "Run example 2");
  await expect(second.locator(".failure")).toContainText("never ends");
  await press(page, "Put back example 2");
  await expect(second.getByRole("textbox")).toContainText("toUpperCase");

  await page.getByRole("link", { name: "Next Vowels" }).click();
  await writeAndRun(page, "countVowels", SMALL_ONLY);
  await expect(verdict(page, "countVowels")).toContainText("7 of 10");
  await expect(page.locator("starlight-toc").getByRole("img", { name: "failed" })).toBeVisible();
  await page.goto("./");
  await expect(page.locator(".progress")).toHaveText("7 of 20 at your last Run");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download all my work"),
  ]);
  const zip = {
    name: "my-work.zip",
    mimeType: "application/zip",
    buffer: readFileSync(await download.path()),
  };
  expect(Object.keys(unzipSync(zip.buffer))).toEqual(["vowels/vowels.js", "gridbook-work.json"]);

  const other = await browser.newPage({ baseURL: server.url });
  await other.goto("./");
  await other.locator("input[type=file]").setInputFiles(zip);
  await expect(other.getByRole("status")).toContainText("with your work on 1 lesson");
  await expect(other.locator(".progress")).toHaveText("7 of 20 at your last Run");
  await other.goto("strings/");
  await expect(other.getByRole("textbox", { name: "Code of example 1" })).toHaveText(
    'const word = "fig";',
  );
  await other.goto("vowels/");
  await expect(await editor(other, "countVowels")).toHaveText(SMALL_ONLY);
  await other.locator("input[type=file]").setInputFiles(zip);
  await expect(toolbar(other)).toContainText("open it on the home page");
  await other.close();
});

test("an instructor adds pages, a lesson, dates and looks", async ({ page }) => {
  course.write({
    "../twice.js":
      "function twice(n) { return 2 * n; }\nfunction half(n) { return n / 2; }\nmodule.exports = { twice, half };\n",
    "../twice.test.js":
      'const { twice, half } = require("./twice");\ntest("twice doubles", () => expect([twice(2), twice(5)]).toEqual([4, 10]));\ntest("half halves", () => expect([half(2), half(8)]).toEqual([1, 4]));\n',
  });
  course.run("node gridbook new-assignment sums --tests ../twice.test.js --solution ../twice.js");
  course.run("node gridbook new-assignment later");
  for (const [name, text] of Object.entries(MOCHA.files))
    course.write({ [`../till/${name}`]: text });
  course.run("node gridbook new-assignment till --from ../till");
  const lesson = [
    "# Sums & <kbd>more</kbd>",
    "<!-- secret-note -->",
    "If a < b, then {a} is first. Café.<br>",
    '<p align="center"><img src="img/a plot.svg" alt="plot"></p>',
    "## Question 1: `twice(n)`",
    "See [the syllabus](../../pages/syllabus.md#rules) and [next week](../../pages/week-2/loops.md).",
    "## Handing in",
  ];
  course.write({
    "course.yaml": `title: Programming One
timeZone: Europe/Berlin
logo: logo.svg
colour: "#1f6feb"
units:
  - title: Week 1
    contents: [strings, vowels, sums]
  - title: Week 2
    release: 2999-01-01
    contents: [week-2/loops, later]
assignments:
  vowels:
    due: 2020-01-01
  sums:
    due: 2998-01-01
`,
    "logo.svg": picture("logo"),
    "assignments/sums/spec.md": Buffer.from(lesson.join("\r\n\r\n"), "latin1"),
    "assignments/sums/img/a plot.svg": picture("plot"),
    "assignments/sums/notes.md": "secret-file",
    "pages/syllabus.md": `\ufeff---\nlayout: default\ntitle: Syllabus\n---\n## Rules\n\n${fenced("js", "if (late) {")}\n\n${fenced("sh", "ls")}`,
    "pages/week-2/loops.md": "# secret-page\n\n![a loop](loop.svg)",
    "pages/week-2/loop.svg": picture("secret-image"),
    "pages/draft.md": "---\ndraft: true\n---\nsecret-draft",
    "pages/staff/answers.md": "secret-staff",
  });
  expect(build()).toContain("later is left out until");
  expect(found(everythingIn("dist"), /secret-\w+|Week 2|later\.json/g)).toEqual([]);

  await page.goto("./");
  await expect(page.locator("#due-next")).toContainText(
    /Due in [\d,]+ days: Sums & more, on .* Berlin time/,
  );
  await expect(page.locator(".sidebar-content a:visible")).toHaveText([
    "Syllabus",
    "Strings",
    "Vowels",
    "Sums & more",
    "The till",
    "Help",
  ]);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: colorScheme === "dark" ? 320 : 1280, height: 800 });
    for (const address of ["./", "strings/", "sums/"]) {
      await page.goto(address);
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(
        true,
      );
    }
  }

  await expect(page.locator("main")).toContainText("If a < b, then {a} is first. Café.");
  expect(await page.getByAltText("plot").evaluate((image) => image.naturalWidth)).toBe(40);
  await expect(page.getByRole("link", { name: "next week" })).toHaveCount(0);
  const inOrder = page.locator(".sl-markdown-content :is(h2, [data-cell])");
  const names = await inOrder.evaluateAll((all) => all.map((each) => each.dataset.cell ?? each.id));
  expect(names).toEqual([
    "before-you-start",
    "your helpers",
    "question-1-twicen",
    "twice",
    "handing-in",
    "half",
    "half",
  ]);
  await expect(cell(page, "twice")).toContainText("function twice(n)");
  await page.getByRole("link", { name: "the syllabus" }).click();
  await expect(page).toHaveURL(/syllabus\/#rules$/);
  await expect(page.locator(".expressive-code")).toHaveCount(2);
  await expect(page.locator(".example")).toHaveCount(0);
});

test("a mistake has its file and line, and the last good build stays", () => {
  const good = textOf("dist/index.html");
  const solution = fenced("js", textOf("assignments/vowels/staff/solution.js"));
  for (const [name, text, message] of [
    ["bad.md", "Hi\n\n![x](strngs.png)", "pages/bad.md, line 3: There is no file strngs.png"],
    ["bad.md", "---\nrelase: 2999-01-01\n---", 'pages/bad.md, line 2: There is no key "relase"'],
    ["bad.md", "---\n\ntitle: a: b\n---", "pages/bad.md, line 3:"],
    [
      "bad.md",
      '\n<p>\n<a href="../assignments/vowels/staff/solution.js">',
      "line 3: ../assignments/vowels/staff/solution.js is in a staff folder",
    ],
    ["bad.mdx", "Hi\n\nIf a <3 b", "pages/bad.mdx, line 3:"],
    ["bad.mdx", "Hi\n\nDear {student}", "pages/bad.mdx, line 3: In MDX"],
    ["bad.mdx", 'import A from "./week-2/loops.md";\n\n<A />', "which is not released yet"],
    ["bad.md", solution, "holds code from"],
  ]) {
    course.write({ [`pages/${name}`]: text });
    const result = course.attempt("node gridbook build");
    rmSync(path.join(course.folder, "pages", name));
    expect(result).toEqual({ status: 2, said: expect.stringContaining(message) });
    expect(textOf("dist/index.html")).toBe(good);
  }
});

/** Starts a command that serves a page, and gives that page's address. */
async function started(...args) {
  const child = spawn(process.execPath, ["gridbook", ...args], {
    cwd: course.folder,
    env: course.env,
  });
  let said = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (said += chunk));
  await expect.poll(() => said, { timeout: 60_000 }).toMatch(/http:\/\/\S+/);
  const stop = () => (child.kill(), once(child, "exit"));
  return { url: /http:\/\/[\w.:/?=#-]+/.exec(said)[0], stop };
}

test("an imported assignment is worked on file by file", async ({ page }) => {
  await page.goto("till/");
  await expect(await editor(page, "src/till.js")).toContainText("Something is wrong here.");
  await press(page, "Run src/till.js");
  await expect(verdict(page, "src/till.js")).toContainText("1 of 4 points");
  await expect(cell(page, "src/till.js")).toContainText("Changing line 4 of src/till.js");
  const tests = page.locator("details", { hasText: "test/tillTest.js" });
  await tests.locator("summary").click();
  await expect(tests.locator("pre")).toHaveText(MOCHA.files["test/tillTest.js"]);
  await expectAccessible(page, "main");

  await writeAndRun(
    page,
    "src/receipt.js",
    `console.log("ready");\n${MOCHA.right["src/receipt.js"]}`,
  );
  await expect(verdict(page, "src/receipt.js")).toContainText("2 of 2 points");
  await expect(cell(page, "src/receipt.js").locator(".printed")).toContainText("ready");
  await cell(page, "src/receipt.js").getByText("Try it").click();
  await press(page, "Try src/receipt.js");
  await expect(cell(page, "src/receipt.js").locator(".outcome")).toContainText(
    "The last line gives",
  );

  const answers = page.getByRole("textbox", { name: "Text of questions.md" });
  await answers.fill("It began at 1.");
  const [zip] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  const bytes = readFileSync(await zip.path());
  const texts = Object.entries(unzipSync(bytes)).map(([name, each]) => [
    name,
    `${Buffer.from(each)}`,
  ]);
  expect(Object.fromEntries(texts)).toMatchObject({
    "src/till.js": MOCHA.files["src/till.js"],
    "questions.md": "It began at 1.",
  });

  await press(page, "Reset questions.md");
  await expect(answers).toContainText("What was the bug?");
  const picked = { name: "till.zip", mimeType: "application/zip", buffer: bytes };
  await page.locator("input[type=file]").setInputFiles(picked);
  await expect(answers).toHaveText("It began at 1.");
});

test("the other staff commands work there", async ({ browser }) => {
  expect(course.run("node gridbook verify vowels --seeds 1")).toMatch(/(\d+)\/\1 mutants caught/);
  expect(course.run("node gridbook handout --out ../handout")).toContain(
    "Lesson README.md, img/a plot.svg",
  );
  expect(textOf("../handout/assignments/sums/README.md")).toMatch(
    /^# Sums & more[^]*Café[^]*See the syllabus and next week/,
  );
  expect(found(everythingIn("../handout"), /secret-\w+/g)).toEqual([]);
  expect(readdirSync(path.join(course.folder, "../handout/grader/packages"))).toEqual(["kit"]);
  expect(course.run("cd ../handout && node gridbook grade vowels")).toContain("Score 0/20");
  course.run("node gridbook gradescope vowels --out ../autograder.zip");
  course.run("node gridbook classroom50 vowels --out ../classroom");
  expect(existsSync(path.join(course.folder, "../classroom/gridbook.zip"))).toBe(true);

  course.write({
    "../class/ann/vowels.js": SMALL_ONLY,
    "../class/bo/vowels.js": textOf("assignments/vowels/staff/solution.js"),
  });
  course.run("node gridbook grade-class vowels ../class --out ../grades");
  expect(textOf("../grades/grades.csv")).toMatch(/ann,graded,7,20[^]*bo,graded,20,20/);
  const marking = await started("mark", "../grades", "--as", "kim");
  const page = await browser.newPage();
  try {
    await page.goto(marking.url);
    await expect(page.locator("body")).toContainText("countVowels");
  } finally {
    await page.close();
    await marking.stop();
  }
});

test("the preview shows what is not released, and follows an edit", async ({ browser }) => {
  const preview = await started("dev");
  const page = await browser.newPage();
  try {
    await page.goto(`${preview.url}week-2/loops/`, { waitUntil: "networkidle" });
    await expect(page.locator("main")).toContainText(
      "The built site will not have this page until",
    );
    course.write({ "pages/week-2/loops.md": `# Loops\n\n${fenced("js", "6 * 7")}` });
    await page.getByRole("button", { name: "Run example 1" }).waitFor();
    await expect(async () => {
      await press(page, "Run example 1");
      await expect(page.locator(".outcome")).toContainText("42", { timeout: 5000 });
    }).toPass();
  } finally {
    await page.close();
    await preview.stop();
  }
});

test("the workflow stops in a public repository", () => {
  const workflow = textOf(".github/workflows/pages.yml");
  const guard = /run: \|\n([^]*?\n +fi\n)/.exec(workflow)[1];
  course.run("git init -q && git add -A");
  expect(
    ["true", "false", ""].map((IS_PRIVATE) => course.attempt(guard, { IS_PRIVATE }).status),
  ).toEqual([0, 1, 1]);
});

// How a build grows with the course, and how soon the preview shows an edit. The course is synthetic:
// each lesson is the sample assignment under other names, and each reading has ten examples.
const { chromium } = require("@playwright/test");
const { spawn } = require("node:child_process");
const { readFileSync } = require("node:fs");
const path = require("node:path");
const { startCourse } = require("../browser/own-course");
const { launchOptions } = require("../browser/site");
const { median, row } = require("./measure");

const SAMPLE = ["spec.md", "vowels.js", "vowels.test.js", "staff/solution.js"];
const PROSE = "A loop visits each item in turn, and a function gives a name to a step. ".repeat(8);

const textOf = (course, name) => readFileSync(path.join(course.folder, name), "utf8");

function grow(course, lessons, readings) {
  const files = {};
  for (let number = 1; number < lessons; number++) {
    const renamed = (text) =>
      text.replaceAll("Vowels", `Vowels${number}`).replaceAll("./vowels", `./lesson-${number}`);
    for (const name of SAMPLE) {
      const own = name.replace("vowels", `lesson-${number}`);
      files[`assignments/lesson-${number}/${own}`] = renamed(
        textOf(course, `assignments/vowels/${name}`),
      );
    }
  }
  for (let number = 1; number < readings; number++) {
    const sectionOf = (_, part) =>
      `## Part ${part}\n\n${PROSE}\n\n\`\`\`js\nconsole.log(${number} * ${part});\n\`\`\`\n`;
    files[`pages/reading-${number}.md`] = Array.from({ length: 10 }, sectionOf).join("\n");
  }
  course.write(files);
}

/** With nothing measured beforehand, as in a workflow. */
function buildMs(course) {
  course.run("find assignments -name measured.json -delete");
  const start = performance.now();
  course.run("node gridbook build");
  return performance.now() - start;
}

const EDITS = [
  ["a reading", "reading-7/", "pages/reading-7.md", (text, mark) => `${text}\n${mark}\n`],
  ["a lesson", "lesson-7/", "assignments/lesson-7/spec.md", (text, mark) => `${text}\n${mark}\n`],
  [
    "a test",
    "lesson-7/",
    "assignments/lesson-7/lesson-7.test.js",
    (text, mark) => text.replace("capitals too", `$& ${mark}`),
  ],
  [
    "course.yaml",
    "lesson-7/",
    "course.yaml",
    (text, mark) => text.replace("title: Week", `$& ${mark}`),
  ],
];

async function timeEdits(course) {
  const server = spawn(process.execPath, ["gridbook", "dev"], {
    cwd: course.folder,
    env: course.env,
  });
  const browser = await chromium.launch(launchOptions());
  try {
    const url = await new Promise((resolve) => {
      server.stdout.on(
        "data",
        (chunk) => /http:\S+\//.test(chunk) && resolve(/http:\S+\//.exec(chunk)[0]),
      );
    });
    const page = await browser.newPage();
    for (const [label, address, file, edit] of EDITS) {
      await page.goto(url + address, { timeout: 300_000 });
      const times = [];
      for (const mark of ["first", "second", "third"].map(
        (word) => `${word}-mark-${file.length}`,
      )) {
        await page.waitForTimeout(2000);
        const start = performance.now();
        course.write({ [file]: edit(textOf(course, file), mark) });
        await page.getByText(mark).first().waitFor();
        times.push(performance.now() - start);
      }
      row(`dev shows an edit of ${label}`, median(times));
    }
  } finally {
    await browser.close();
    server.kill();
  }
}

module.exports = async () => {
  const course = startCourse();
  try {
    row("build, 1 lesson and 1 reading", buildMs(course));
    grow(course, 25, 10);
    const small = buildMs(course);
    row("build, 25 lessons and 10 readings", small);
    grow(course, 100, 40);
    const large = buildMs(course);
    row(
      "build, 100 lessons and 40 readings",
      large,
      `${(large / small).toFixed(1)} x as long, for 4 x the course`,
    );
    await timeEdits(course);
  } finally {
    course.remove();
  }
};

// These install packages from the registry, so they are not part of `pnpm test`.
import { refuseLeaksIn } from "@gridbook/course/leaks";
import { stubOf } from "@gridbook/course/starter";
import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import {
  ASSIGNMENTS,
  folderWith,
  reference,
  ROOT,
  run,
  PAGE_SLUG,
  SLUGS,
  textOf,
  UNCHECKED,
  variant,
} from "../helpers";

jest.setTimeout(900_000);

/** A student's machine has no pnpm of its own, which npx would run in place of fetching one. */
const WITHOUT_GLOBALS = {
  npm_config_prefix: folderWith({ "lib/.keep": "" }),
  npm_config_globalconfig: run("npm", ["config", "get", "globalconfig"]).stdout.trim(),
};

const attempt = (cwd, line, ...args) => {
  const [command, ...words] = line.replace(/^pnpm/, "npx -y pnpm@12.30.1").split(" ");
  const { status, stdout, stderr } = run(command, [...words, ...args], {
    cwd,
    env: { NODE_PATH: "", ...(line.startsWith("pnpm grade") && WITHOUT_GLOBALS) },
  });
  return { status, said: (stdout + stderr).replace(/\s+/g, " ") };
};

function sh(...args) {
  const { status, said } = attempt(...args);
  if (status !== 0) throw new Error(`${args[1]} failed: ${said}`);
  return said;
}

const namesIn = (folder) => readdirSync(folder, { recursive: true }).join("\n");
/** The search index is compressed. */
const namesAndTextsIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name, parentPath }) => {
      const bytes = readFileSync(path.join(parentPath, name));
      return `${name} ${name.includes(".pf_") ? gunzipSync(bytes) : bytes}`;
    })
    .join("\n");
const scratch = [];
const newFolder = (files) => scratch[scratch.push(folderWith(files)) - 1];
afterAll(() => scratch.forEach((folder) => rmSync(folder, { recursive: true })));

/** A repository with the working tree's files, and fresh starter files, as its one commit. */
const clone = newFolder();
beforeAll(() => {
  const listed = run("git", ["ls-files", "-coz", "--exclude-standard"], { cwd: ROOT }).stdout.split(
    "\0",
  );
  for (const name of listed.filter((each) => each && existsSync(path.join(ROOT, each))))
    cpSync(path.join(ROOT, name), path.join(clone, name));
  sh(clone, "pnpm stub --replace");
  for (const line of [
    "init",
    "add -A",
    "-c user.name=test -c user.email=test@example.com commit -m test",
  ])
    sh(clone, `git ${line}`);
});

describe("a clone installs for itself", () => {
  const freshClone = () => {
    const cwd = newFolder();
    sh(cwd, "git clone", clone, ".");
    return cwd;
  };
  const isFull = (cwd) => existsSync(path.join(cwd, "site/node_modules/astro/package.json"));
  const INSTALLED = /Done in .* using pnpm/;
  /** As a `git pull` would, this gives grading a dependency that the install lacks. */
  const pull = (cwd) => {
    const manifest = JSON.parse(textOf(cwd, "packages/kit/package.json"));
    const { yaml } = JSON.parse(textOf(cwd, "packages/course/package.json")).dependencies;
    writeFileSync(
      path.join(cwd, "packages/kit/package.json"),
      JSON.stringify({ ...manifest, dependencies: { yaml } }),
    );
    sh(cwd, "pnpm install --lockfile-only --no-frozen-lockfile");
    return path.join(cwd, "packages/kit/node_modules/yaml");
  };

  test("only what grading needs, which serves the other commands too", () => {
    const cwd = freshClone();
    expect(sh(cwd, "pnpm grade lights-out")).toContain("Score 0/100");
    const mistyped = variant({ toggleOneLight: "board[row][col] = 1;" });
    writeFileSync(path.join(cwd, "mine.ts"), mistyped);
    for (const [line, expected] of [
      ["node gridbook grade lights-out --file mine.ts", "The type checker has found"],
      ["pnpm grade lights-out --solution --types", "no complaints"],
      ["pnpm play lights-out --solution", "Enter row and column:"],
      ["npx --no jest lights-out -t toggleOneLight", "toggleOneLight"],
    ]) {
      const { said } = attempt(cwd, line);
      expect([said, INSTALLED.test(said)]).toEqual([expect.stringContaining(expected), false]);
    }
    sh(cwd, "pnpm handout lights-out --out", newFolder());
    sh(cwd, "pnpm grade-class lights-out", newFolder({ "a.ts": mistyped }), "--out", newFolder());

    const added = pull(cwd);
    sh(cwd, "pnpm grade lights-out");
    expect(existsSync(added)).toBe(true);
    expect(readdirSync(path.join(cwd, "node_modules/.pnpm")).join("\n")).not.toMatch(
      /^(astro@|turbo|eslint@|playwright|@stryker)/m,
    );

    sh(cwd, "pnpm test packages/kit");
    expect(isFull(cwd)).toBe(true);
  });

  test("everything for the other scripts, and a grade keeps it", () => {
    const cwd = freshClone();
    sh(cwd, "pnpm test packages/kit");
    expect(sh(cwd, "pnpm grade lights-out")).not.toMatch(INSTALLED);
    const added = pull(cwd);
    sh(cwd, "pnpm grade lights-out");
    expect([existsSync(added), isFull(cwd)]).toEqual([true, true]);
    sh(cwd, "node_modules/.bin/turbo --version");
  });

  test("without pnpm, and outside its report", () => {
    const cwd = freshClone();
    const options = { cwd, env: { NODE_PATH: "", npm_execpath: "" } };
    const { stdout } = run("node", "gridbook grade lights-out --format json".split(" "), options);
    expect([JSON.parse(stdout).score, isFull(cwd)]).toEqual([0, false]);
    sh(cwd, "node gridbook new-assignment vowels");
    expect(sh(cwd, "node gridbook verify vowels")).toContain("mutants caught");
  });
});

test.each([
  [
    "the tarball",
    () => (sh(clone, "pnpm pack --out gridbook.tgz"), path.join(clone, "gridbook.tgz")),
  ],
  ["the git URL", () => `git+${pathToFileURL(clone)}`],
])("npm installs %s into an empty folder", (_, source) => {
  const cwd = newFolder({ "mine.ts": UNCHECKED });
  sh(cwd, "npm install --prefix .", source());
  const installed = path.join(cwd, "node_modules/gridbook");
  expect(namesIn(installed)).not.toMatch(/staff|demo|model\.ts/);
  expect(readdirSync(path.join(cwd, "node_modules"))).not.toContain("astro");
  refuseLeaksIn(installed, ASSIGNMENTS);

  expect(sh(cwd, "npx gridbook grade lights-out --file mine.ts --types")).toMatch(
    /✗ toggleOneLight 8\/15.*waiting on toggleOneLight.*no complaints/,
  );
  expect(attempt(cwd, "npx gridbook grade lights-out").said).toContain(
    "node node_modules/gridbook stub lights-out",
  );
  sh(cwd, "node node_modules/gridbook stub game-of-life");
  expect(textOf(cwd, "game-of-life.ts")).toBe(stubOf(reference("game-of-life")));
  expect(sh(cwd, "npx gridbook grade game-of-life")).toContain("Open game-of-life.ts and start");
  sh(cwd, "npx tsc");
});

test("a handout works by itself, and holds nothing from staff", () => {
  // An instructor has tried the assignment in place.
  const own = "assignments/lights-out/lights-out.ts";
  writeFileSync(path.join(clone, own), reference());
  const cwd = newFolder();
  for (const line of [["pnpm handout lights-out --out", cwd], ["pnpm pack"]])
    expect(attempt(clone, ...line).said).toContain("differs from the starter file");
  sh(clone, "git checkout", own);
  sh(clone, "pnpm handout lights-out --out", cwd);
  expect(namesIn(cwd)).not.toMatch(/staff|solution|variants|model\.ts|game-of-life/);
  refuseLeaksIn(cwd, ASSIGNMENTS);

  const lock = textOf(cwd, "pnpm-lock.yaml");
  const pinsOf = (text) =>
    text
      .match(/^ {2}\S+:\n {4}resolution:\s+\{?integrity: [^\s,}]+/gm)
      .map((pin) => pin.replace(/[\s{']/g, ""));
  expect(pinsOf(textOf(ROOT, "pnpm-lock.yaml"))).toEqual(expect.arrayContaining(pinsOf(lock)));
  expect(lock).not.toMatch(/tarball|:\/\//);

  // Before any install, and then through npx, whose advice must not be to use npx again.
  for (const start of ["node gridbook", "pnpm", "node gridbook"])
    expect(sh(cwd, `${start} grade lights-out`)).toMatch(
      /Score 0\/100.* node gridbook grade lights-out/,
    );
  expect(namesIn(path.join(cwd, "node_modules/.pnpm"))).not.toMatch(/^(astro|esbuild)/m);
  expect(textOf(cwd, "pnpm-lock.yaml")).toBe(lock);
  writeFileSync(path.join(cwd, own), reference());
  expect(sh(path.join(cwd, "assignments"), "pnpm grade --format markdown")).toContain("100/100");
  expect(sh(cwd, "pnpm play lights-out")).toContain("Enter row and column:");
  expect(sh(cwd, "pnpm test")).toContain("20 passed");

  // An update reaches every way of starting the grader, though the student has installed.
  sh(cwd, "pnpm install --frozen-lockfile");
  const entries = ["bin/gridbook.js", "dist/jest-config.js"].map((name) => [
    path.join(clone, name),
    textOf(clone, name),
  ]);
  for (const [file] of entries) appendFileSync(file, 'console.log("The new grader");\n');
  expect(sh(clone, "node gridbook handout lights-out --out", cwd)).toContain("Updated grader/");
  for (const [file, text] of entries) writeFileSync(file, text);
  for (const line of [
    "node gridbook grade -h",
    "pnpm grade -h",
    "node_modules/.bin/gridbook -h",
    "node_modules/.bin/jest --listTests",
  ])
    expect(sh(cwd, line)).toContain("The new grader");

  expect(attempt(clone, "node gridbook handout --out docs").said).toContain(
    "may hold someone's work",
  );
  expect(attempt(cwd, "pnpm stub lights-out").said).toContain("was left alone");
  sh(cwd, "pnpm stub lights-out --replace");
  expect([textOf(cwd, own), textOf(cwd, `${own}.bak`)]).toEqual([stubOf(reference()), reference()]);
});

describe("a new assignment", () => {
  const folder = path.join(clone, "assignments/vowels");
  const edited = (name, edit, work) => {
    const before = textOf(folder, name);
    writeFileSync(path.join(folder, name), edit(before));
    try {
      work();
    } finally {
      writeFileSync(path.join(folder, name), before);
    }
  };
  beforeAll(() => sh(clone, "pnpm new-assignment vowels"));

  test("is graded, verified, published and handed out, with no edit outside its folder", () => {
    expect(sh(clone, "git status --short").trim()).toBe("?? assignments/vowels/");
    expect(sh(clone, "pnpm grade vowels --solution")).toContain("20/20");
    expect(sh(clone, "pnpm verify vowels")).toMatch(/(\d+)\/\1 mutants caught/);
    // Life waits for its release, and the new assignment gets a hidden check.
    const calendar =
      "title: Course One\ntimeZone: UTC\nassignments:\n  vowels:\n    due: 2030-01-02\n  game-of-life:\n    release: 2999-01-01\n";
    writeFileSync(path.join(clone, "assignments/course.yaml"), calendar);
    const hidden =
      'import { expect, test } from "@jest/globals";\nimport { countVowels } from "../vowels";\n\ntest("counts (3 points)", () => expect(countVowels("okapi")).toBe(3));\n';
    writeFileSync(path.join(folder, "staff/hidden.test.ts"), hidden);
    // The rest of the clone is the repository, which CI has checked.
    sh(clone, "npx --no -- eslint assignments --max-warnings 0");
    sh(clone, "npx --no -- depcruise assignments");
    sh(clone, "npx --no -- prettier --check assignments");
    sh(clone, "pnpm typecheck --filter @gridbook/assignments");
    sh(clone, "pnpm build");
    expect(textOf(clone, "site/dist/vowels/index.html")).toContain("export function countVowels");
    expect(textOf(clone, "site/dist/index.html")).toMatch(/Course One[^]*Vowels/);
    expect(textOf(clone, "site/dist/vowels/index.html")).toMatch(
      /Due Wednesday 2 January 2030[^]*3 more points are held back/,
    );
    const withheld = /okapi|game-of-life|glider|life-game/i;
    expect(namesAndTextsIn(path.join(clone, "site/dist"))).not.toMatch(withheld);
    const cwd = newFolder();
    sh(clone, "pnpm handout --out", cwd);
    expect(namesAndTextsIn(cwd)).not.toMatch(withheld);
    expect(sh(cwd, "pnpm grade vowels")).toContain("start with countVowels");
  });

  test("fails verify when a check is too weak", () => {
    edited(
      "vowels.test.ts",
      (text) => text.replace('"Apple"', '"apple"').replace('"AEIOU"', '"aeiou"'),
      () => {
        expect(attempt(clone, "pnpm verify vowels --quick")).toMatchObject({
          status: 1,
          said: expect.stringContaining("should lose points, and passes"),
        });
      },
    );
  });

  test.each([
    [
      `\n\`\`\`ts\n${textOf(ROOT, "packages/course/template/assignment/__reference__.ts")}\`\`\`\n`,
      "holds code from",
    ],
    [
      '\nimport { countVowels } from "./staff/solution";\n\n{countVowels("")}\n',
      "which is for staff only",
    ],
  ])("fails the build if its lesson gives the answer away (%#)", (addition, message) => {
    // Only the new lesson is built, which is much quicker.
    const withheld = [...SLUGS, PAGE_SLUG]
      .map((slug) => `  ${slug}:\n    release: 2999-01-01\n`)
      .join("");
    writeFileSync(
      path.join(clone, "assignments/course.yaml"),
      `timeZone: UTC\nassignments:\n${withheld}`,
    );
    // Only MDX can import.
    const lesson = textOf(folder, "spec.md").replace(/<!--[^]*?-->/g, "");
    rmSync(path.join(folder, "spec.md"));
    writeFileSync(path.join(folder, "spec.mdx"), lesson + addition);
    const built = attempt(clone, "pnpm build");
    rmSync(path.join(folder, "spec.mdx"));
    writeFileSync(path.join(folder, "spec.md"), lesson);
    expect(built).toMatchObject({ status: 2, said: expect.stringContaining(message) });
  });

  test("has its class regraded when a check changes", () => {
    const cwd = newFolder({ "in/a.ts": textOf(folder, "staff/solution.ts") });
    const grade = () =>
      sh(clone, "pnpm grade-class vowels", path.join(cwd, "in"), "--out", path.join(cwd, "out"));
    grade();
    expect(grade()).toContain("from saved results");
    appendFileSync(path.join(folder, "vowels.test.ts"), "// Changed.\n");
    expect(grade()).not.toContain("from saved results");
  });
});

import { applyVariant } from "@gridbook/course/verify";
import { zipSync } from "fflate";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export const ROOT = path.join(__dirname, "..");
export const ASSIGNMENTS = path.join(ROOT, "assignments");
export const SLUGS = ["lights-out", "game-of-life", "minesweeper"];
/** Its starter is the author's own, and its answer is a web page. */
export const PAGE_SLUG = "lights-page";
export const BIN = path.join(ROOT, "bin", "gridbook.js");

export const reference = (slug = "lights-out") =>
  readFileSync(path.join(ROOT, "assignments", slug, "staff", "solution.ts"), "utf8");

/** The reference with some functions' bodies replaced. */
export const variant = (bodies, slug = "lights-out") =>
  applyVariant(reference(slug), { name: "test", bodies });

export const UNCHECKED = variant({ toggleOneLight: "board[row][col] = !board[row][col];" });

/** A new folder with these files in it. */
export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "gridbook test é ")));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), contents);
  }
  return folder;
}

/** The environment of a user's terminal, without what pnpm, turbo and Jest have added. */
export const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle)|pnpm_|INIT_CWD|FORCE_COLOR|NO_COLOR|JEST|NODE_ENV)/.test(name),
  ),
);

export function run(command, args, { env, ...options } = {}) {
  return spawnSync(command, args, { encoding: "utf8", env: { ...ENV, ...env }, ...options });
}

export const gridbook = (args, { bin = BIN, ...options } = {}) =>
  run(process.execPath, [bin, ...args], options);

/** Grades this text as mine.ts, from a folder of its own. */
export function gradeText(source, args = [], { slug = "lights-out", ...options } = {}) {
  const cwd = folderWith({ "mine.ts": source });
  return { cwd, ...gridbook(["grade", slug, "--file", "mine.ts", ...args], { cwd, ...options }) };
}

/** A zip of these texts or bytes, by path. */
export const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, contents]) => [name, Buffer.from(contents)]),
    ),
  );

export const textOf = (...parts) => readFileSync(path.join(...parts), "utf8");

/** One file of the page lesson's reference. */
export const pageReference = (file) => textOf(ASSIGNMENTS, PAGE_SLUG, "staff", "solution", file);

import { UserError } from "@gridbook/grader/engine";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { commandLine, shownPath } from "../invocation";
import { referenceFileOf, studentFileOf } from "../job";
import { stubOf } from "../outline";
import { foldersOf } from "../project";

export interface StubOptions {
  check?: boolean;
  replace?: boolean;
}

export function stub(slug: string | undefined, { check, replace }: StubOptions): void {
  for (const folder of foldersOf(slug)) {
    const file = studentFileOf(folder);
    const name = shownPath(file);
    const text = stubOf(readFileSync(referenceFileOf(folder), "utf8"));
    const exists = existsSync(file);
    if (exists && readFileSync(file, "utf8").replaceAll("\r\n", "\n") === text) {
      console.log(`${name} is the current starter file.`);
      continue;
    }
    if (check || (exists && !replace)) {
      throw new UserError(
        `${name} ${exists ? "differs from the starter file, and was left alone" : "is missing"}. To write a new starter file and keep the old one as a .bak file, run:\n\n  ${commandLine("stub", path.basename(folder), "--replace")}`,
      );
    }
    if (exists) console.log(`Kept the old file as ${shownPath(backUp(file))}.`);
    writeFileSync(file, text, { flag: "wx" });
    console.log(`Wrote ${name}.`);
  }
}

function backUp(file: string): string {
  let backup = `${file}.bak`;
  for (let count = 2; existsSync(backup); count++) backup = `${file}.${count}.bak`;
  renameSync(file, backup);
  return backup;
}

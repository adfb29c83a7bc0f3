import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { folderWith, gridbook, ROOT } from "../helpers";

/** A course of its own, around a copy of the bundle. */
export function newCourse(files) {
  const cwd = folderWith(files);
  for (const name of ["bin", "dist", "LICENSE", "package.json", "packages/kit/src"])
    cpSync(path.join(ROOT, name), path.join(cwd, name), { recursive: true });
  for (const name of ["node_modules", "packages/course"])
    symlinkSync(path.join(ROOT, name), path.join(cwd, name));
  for (const name of ["scripts", "assignments"])
    mkdirSync(path.join(cwd, name), { recursive: true });
  const sh = (line, bin = "bin/gridbook.js") => {
    const { stdout, stderr, status } = gridbook(Array.isArray(line) ? line : line.split(" "), {
      cwd,
      bin,
    });
    return { status, said: (stdout + stderr).replace(/\s+/g, " ") };
  };
  return { cwd, sh };
}

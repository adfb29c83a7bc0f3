import { parse } from "csv-parse/sync";
import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { folderWith, gridbook, textOf } from "../helpers";

/** Grades `place` in a folder that holds these files. */
export function gradeClass(files, place, ...flags) {
  return gradeAgain(folderWith(files), place, ...flags);
}

export function gradeAgain(cwd, place, ...flags) {
  const result = gridbook(["grade-class", "lights-out", place, "--out", "out", ...flags], { cwd });
  const read = (name) => textOf(cwd, "out", name);
  const rows = existsSync(path.join(cwd, "out/grades.csv"))
    ? parse(read("grades.csv"), { columns: true, bom: true })
    : [];
  const said = (result.stdout + result.stderr).replace(/\s+/g, " ");
  return {
    status: result.status,
    said,
    cwd,
    read,
    write: (name, text) => writeFileSync(path.join(cwd, name), text),
    rows,
    brief: rows.map((row) => [row.id, row.name, row.score, row.late]),
  };
}

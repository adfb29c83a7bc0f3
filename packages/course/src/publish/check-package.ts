// Runs before packing. An assignment's files ship as they are, so none may hold an answer.
import { readdirSync } from "node:fs";
import path from "node:path";
import { ASSIGNMENTS } from "../assignment/project";
import { readCourse, unreleasedIn } from "../calendar/course";
import { readAll } from "../disk/files";
import { stub } from "../starter/stub";
import { refuseLeaks } from "./leaks";

// `npm pack` prints the tarball's name on standard output, and scripts read it there.
console.log = console.error;
async function check(): Promise<void> {
  await stub(undefined, { check: true });
  const shipped = readdirSync(ASSIGNMENTS, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => path.join(ASSIGNMENTS, name))
    .flatMap((folder) => readdirSync(folder).map((name) => path.join(folder, name)))
    .filter((file) => /\.(ts|json)$/.test(file));
  const early = unreleasedIn(readCourse(ASSIGNMENTS));
  if (early.length > 0)
    console.error(
      `Warning  The package has every assignment, and ${early.join(" and ")} before its release.`,
    );
  refuseLeaks(readAll(ASSIGNMENTS, shipped), ASSIGNMENTS);
}

check().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});

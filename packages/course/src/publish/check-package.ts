// Runs before packing. An assignment's files ship as they are, so none may hold an answer.
import { lstatSync } from "node:fs";
import { ASSIGNMENTS } from "../assignment/project";
import { readCourse, unreleasedIn } from "../calendar/course";
import { pathsIn, readAll } from "../disk/files";
import { stub } from "../starter/stub";
import { refuseLeaks } from "./leaks";

// `npm pack` prints the tarball's name on standard output, and scripts read it there.
console.log = console.error;
async function check(): Promise<void> {
  await stub(undefined, { check: true });
  const shipped = pathsIn(ASSIGNMENTS)
    .filter((each) => lstatSync(each).isDirectory())
    .flatMap(pathsIn)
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

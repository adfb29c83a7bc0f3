// Runs before packing. An assignment's files ship as they are, so none may hold an answer.
import { userError } from "@gridbook/common";
import { lstatSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { allSlugs, ASSIGNMENTS, folderOf } from "../assignment/project";
import { filesIn, pathsIn, readAll } from "../disk/files";
import { stub } from "../starter/stub";
import { refuseLeaks } from "./leaks";
import { releasedSlugs } from "./package-files";

// `npm pack` prints the tarball's name on standard output, and scripts read it there.
console.log = console.error;
async function check(): Promise<void> {
  const released = releasedSlugs();
  if (released.length === 0)
    throw userError`No assignment has been released yet, so there is nothing to pack.`;
  for (const slug of allSlugs()) {
    // In a subfolder, this file overrules package.json's list.
    const ignore = path.join(folderOf(slug), ".npmignore");
    if (released.includes(slug)) rmSync(ignore, { force: true });
    else writeFileSync(ignore, "*\n");
  }
  for (const slug of released) await stub(slug, { check: true });
  const shipped = pathsIn(ASSIGNMENTS)
    .filter((each) => lstatSync(each).isDirectory())
    .flatMap(pathsIn)
    .filter((each) => !/^(staff|demo|node_modules|\..*)$/.test(path.basename(each)))
    .flatMap((each) => (lstatSync(each).isDirectory() ? filesIn(each) : each))
    .filter((file) => /\.([jt]s|json)$/.test(file));
  refuseLeaks(readAll(ASSIGNMENTS, shipped), ASSIGNMENTS);
}

check().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});

// Runs before packing. It writes each assignment's .npmignore, so that the package has nothing that a handout lacks.
import { userError } from "@gridbook/common";
import { lstatSync, writeFileSync } from "node:fs";
import path from "node:path";
import { handedOutFiles } from "../assignment/roles";
import { MEASURED } from "../assignment/layout";
import { ASSIGNMENTS, folderOf } from "../assignment/project";
import { pathsIn, readAll } from "../disk/files";
import { writeStarter } from "../starter/stub";
import { refuseLeaks } from "./leaks";
import { releasedSlugs } from "./package-files";
import { contentsOf, readPublishable } from "./publishable";

// `npm pack` prints the tarball's name on standard output, and scripts read it there.
console.log = console.error;

/** In a subfolder, an .npmignore narrows package.json's list. */
function packOnly(folder: string, names: string[]): void {
  const lines = new Set(["*"]);
  for (const name of names) {
    const parts = name.replace(/[\\*?[\]!#(){}]/g, "\\$&").split("/");
    // npm does not look into a folder that is ignored.
    for (let depth = 1; depth < parts.length; depth++) {
      const parent = parts.slice(0, depth).join("/");
      lines.add(`!/${parent}/`).add(`/${parent}/*`);
    }
    lines.add(`!/${parts.join("/")}`);
  }
  writeFileSync(path.join(folder, ".npmignore"), `${[...lines].join("\n")}\n`);
}

/** A folder that is no assignment, such as a draft or a download, must stay out of the package too. */
const isOwnFolder = (place: string): boolean =>
  lstatSync(place).isDirectory() && path.basename(place) !== "node_modules";

async function check(): Promise<void> {
  const released = releasedSlugs();
  if (released.length === 0)
    throw userError`No assignment has been released yet, so there is nothing to pack.`;
  for (const folder of pathsIn(ASSIGNMENTS).filter(isOwnFolder)) packOnly(folder, []);

  for (const slug of released) {
    const folder = await readPublishable(folderOf(slug));
    await writeStarter(folder, { check: true });
    const names = [...handedOutFiles(folder), MEASURED];
    const files = names.map((name) => path.join(folder.path, name));
    refuseLeaks(readAll(ASSIGNMENTS, files), ASSIGNMENTS);
    packOnly(folder.path, names);
    console.log(contentsOf(folder));
  }
}

check().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});

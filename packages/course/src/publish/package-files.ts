// The allowlists from which a handout and a Gradescope zip are made.
import { UserError } from "@gridbook/sandbox";
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { loadAssignment } from "../assignment/load";
import { filesIn, readAll, relativeName, type Files } from "../disk/files";
import { shownPath } from "../disk/invocation";
import { PACKAGE_ROOT } from "../disk/package-root";

/** What checks.ts imports, near or far, and what student code may import. */
export function checkFilesOf(folder: string): string[] {
  const loaded = new Map<string, object>();
  const { modules = [] } = loadAssignment(folder, loaded);
  const files = [
    ...new Set([...loaded.keys(), ...modules.map((name) => path.join(folder, `${name}.ts`))]),
  ];
  const outsider = files.find((file) => /^(staff|\.\.)\//.test(relativeName(folder, file)));
  if (outsider)
    throw new UserError(
      `${shownPath(path.join(folder, "checks.ts"))} needs ${shownPath(outsider)}, which students will not have. Move what it needs into the assignment's own folder, outside staff.`,
    );
  return files.sort();
}

/** These files and folders of the package. */
export function packageFiles(names: string[], prefix: string): Files {
  const files = names
    .map((name) => path.join(PACKAGE_ROOT, name))
    .flatMap((place) => (statSync(place).isFile() ? [place] : filesIn(place)));
  return readAll(PACKAGE_ROOT, files, prefix);
}

/** A folder under `template`, with each key of `values` replaced in names and contents. */
export function fromTemplate(name: string, values: Record<string, string>): Record<string, string> {
  const root = path.join(PACKAGE_ROOT, "packages/course/template", name);
  const fill = (text: string): string =>
    text.replace(/__(\w+?)__/g, (found, key) => values[key] ?? found);
  return Object.fromEntries(
    filesIn(root).map((file) => [
      // The marks keep git, npm and editors from acting on the template's own files.
      fill(relativeName(root, file))
        .replace(/\.template$/, "")
        .replace(/^dot-/, "."),
      fill(readFileSync(file, "utf8").replaceAll("\r\n", "\n")),
    ]),
  );
}

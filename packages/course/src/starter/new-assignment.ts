import { UserError } from "@gridbook/sandbox";
import { existsSync } from "node:fs";
import path from "node:path";
import { ASSIGNMENTS, IS_CHECKOUT } from "../assignment/project";
import { writeNewFiles } from "../disk/files";
import { commandLine, shownPath } from "../disk/invocation";
import { stubOf } from "../outline";
import { fromTemplate } from "../publish/package-files";

/** The site's own pages, and names that Windows keeps for devices. */
const TAKEN = /^(help|index|pagefind|staff|checks|con|prn|aux|nul|com\d|lpt\d)$/;

export function newAssignment(slug: string): void {
  if (!IS_CHECKOUT)
    throw new UserError(
      "Assignments are added in a clone of the instructors' repository. Run this there.",
    );
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(slug) || TAKEN.test(slug))
    throw new UserError(
      `"${slug}" cannot be an assignment's name. Choose another, of small letters, digits and hyphens, such as tic-tac-toe.`,
    );
  const folder = path.join(ASSIGNMENTS, slug);
  if (existsSync(folder))
    throw new UserError(
      `${shownPath(folder)} exists already, and was left alone. Choose another name.`,
    );

  const title = slug.replaceAll("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  const files = fromTemplate("assignment", { slug, title });
  writeNewFiles(folder, { ...files, [`${slug}.ts`]: stubOf(files["staff/solution.ts"]) });
  console.log(`Wrote a small, working assignment to ${shownPath(folder)}. To make it yours:

  1. Write the reference in staff/solution.ts.
  2. ${commandLine("stub", slug, "--replace")}
  3. Write the checks in checks.ts, and known mistakes in staff/variants.ts.
  4. ${commandLine("verify", slug)}
  5. Write the lesson in spec.mdx.

docs/authors.md explains each step.`);
}

// Loads an assignment's TypeScript outside Jest, for the commands that use the engine directly.
import * as grader from "@gridbook/grader";
import * as kit from "@gridbook/kit";
import { UserError } from "@gridbook/sandbox";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { compileFunction } from "node:vm";
import { transform } from "sucrase";
import { shownPath } from "../disk/invocation";

const PROVIDED: Record<string, unknown> = { "@gridbook/grader": grader, "@gridbook/kit": kit };

/** Runs a trusted module afresh. `loaded` gains each file that took part. */
export function loadModule(file: string, loaded = new Map<string, object>()): object {
  if (loaded.has(file)) return loaded.get(file)!;
  const exports = {};
  loaded.set(file, exports);
  const require = (name: string): unknown => {
    const sibling = path.resolve(path.dirname(file), `${name}.ts`);
    if (name.startsWith(".") && existsSync(sibling)) return loadModule(sibling, loaded);
    return PROVIDED[name] ?? createRequire(file)(name);
  };
  try {
    const { code } = transform(readFileSync(file, "utf8"), {
      transforms: ["typescript", "imports"],
      disableESTransforms: true,
    });
    compileFunction(code, ["exports", "require"], { filename: file })(exports, require);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `${shownPath(file)} could not be loaded: ${(error as Error).message.split("\n")[0]}. Correct it there, or restore the file.`,
    );
  }
  return exports;
}

export function loadAssignment(folder: string, loaded?: Map<string, object>): grader.Assignment {
  const file = path.join(folder, "checks.ts");
  const { default: assignment } = loadModule(file, loaded) as { default?: grader.Assignment };
  const slug = path.basename(folder);
  if (assignment?.slug === slug) return assignment;
  throw new UserError(
    `${shownPath(file)} must end in export default defineAssignment({ slug: "${slug}", ... }), with the folder's name as the slug.`,
  );
}

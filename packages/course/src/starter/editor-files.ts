import { OPTIONS, TYPES } from "@gridbook/feedback/type-errors";
import { KIT } from "@gridbook/source";

interface Layout {
  /** The kit's source, and the file to write for the globals' types. */
  kit: string;
  globals: string;
  /** The student's files, as a tsconfig.json lists them. */
  include: string[];
  exclude?: string[];
}

/** Has an editor check a student's files as `--types` does. Grading uses none of it. */
export function editorFiles({ kit, globals, include, exclude }: Layout): Record<string, string> {
  const compilerOptions = { ...OPTIONS, skipLibCheck: true, paths: { [KIT]: [kit] } };
  const config = { compilerOptions, files: [globals], include, exclude };
  return { "tsconfig.json": `${JSON.stringify(config, null, 2)}\n`, [globals]: `${TYPES}\n` };
}

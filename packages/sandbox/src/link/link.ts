// Links a program: rewrites each of its modules as one function expression, with every line where it
// was. As a function, a module can be loaded afresh many times, and the calls inside it can be
// redirected to stand-ins.
//
//   plan.ts      works out what one file needs
//   body.ts      edits the file's own code
//   wrapper.ts   writes the function round that code
//   linker.ts    is what the function is called with
import { ensured } from "@gridbook/common";
import { moduleOf, type Program, type SourceFile } from "@gridbook/source";
import { rewriteBody } from "./body";
import type { Edits } from "./edits";
import { type LinkOptions, planLink } from "./plan";
import { wrapInFunction } from "./wrapper";

export type { LinkOptions };

/** A module's name, and the source text of its `Factory`. */
type LinkedModule = [module: string, code: string];

/** By program, and then by the options as JSON. Edits do not show in JSON, so they take the program's place. */
const cache = new WeakMap<Program | Edits, Map<string, LinkedModule[]>>();

export function link(program: Program, options: LinkOptions = {}): LinkedModule[] {
  const owner = options.edits ?? program;
  const byOptions = cache.get(owner) ?? new Map<string, LinkedModule[]>();
  cache.set(owner, byOptions);
  return ensured(byOptions, JSON.stringify(options), () =>
    program.files.map((file) => linkFile(program, file, options)),
  );
}

function linkFile(program: Program, file: SourceFile, options: LinkOptions): LinkedModule {
  const plan = planLink(program, file, options);
  return [moduleOf(file.name), wrapInFunction(plan, rewriteBody(plan))];
}

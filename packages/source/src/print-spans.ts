// The lines of each function, and whether what it prints is output or only for debugging.
import type { AnyNode } from "acorn";
import type { Program, SourceFile } from "./program";
import type { Binding } from "./survey";
import { locationOf } from "./tree";

export interface FunctionSpan {
  name: string;
  first: number;
  last: number;
  prints: boolean;
}

/** The graded functions of a file, and the helpers there that only quiet functions use. */
export function spansIn(program: Program, file: SourceFile): FunctionSpan[] {
  const graded = program.wanted.flatMap(({ name, prints = false }) => {
    const { node } = program.found.get(name) ?? {};
    return node ? { name, node, prints } : [];
  });
  const gradedNodes = graded.map(({ node }) => node);
  const helpersOf = (prints: boolean): Set<Binding> => {
    const roots = graded.filter((each) => each.prints === prints).map(({ node }) => node);
    return helpersReached(program, roots, gradedNodes);
  };
  const printing = helpersOf(true);
  const quiet = [...helpersOf(false)].flatMap((helper) =>
    helper.value && !printing.has(helper)
      ? { name: helper.local, node: helper.value, prints: false }
      : [],
  );
  return [...graded, ...quiet]
    .filter(({ node }) => locationOf(node).file === file.name)
    .map(({ name, node, prints }) => ({
      name,
      first: locationOf(node).line,
      last: locationOf(node, "end").line,
      prints,
    }));
}

/** The top-level names that some code mentions, near or far, without passing through a graded function. */
function helpersReached(program: Program, roots: AnyNode[], graded: AnyNode[]): Set<Binding> {
  const helpers = new Set<Binding>();
  const queue = new Set(roots);
  for (const node of queue) {
    const file = program.fileNamed(locationOf(node).file);
    for (const { id } of file?.scopes.usesIn(node) ?? []) {
      const binding = file && program.bindingOf(file, id.name);
      if (!binding?.value || graded.includes(binding.value)) continue;
      helpers.add(binding);
      queue.add(binding.value);
    }
  }
  return helpers;
}

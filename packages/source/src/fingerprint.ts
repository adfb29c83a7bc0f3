// Names the code that can affect a use of some exports, whatever else is in the file.
import type { AnyNode } from "acorn";
import type { Found } from "./found";
import { type Program, type SourceFile } from "./program";
import type { Use } from "./scope";
import { isFunction, unwrap } from "./tree";

interface Stretch {
  node: AnyNode;
  /** Its syntax tree, so that layout, comments and types make no difference. */
  text: string;
  mentions: string[];
  /** Whether it does nothing until something mentions it. */
  isInert: boolean;
}

const PLACES = new Set(["start", "end", "loc", "range"]);
const stretches = new WeakMap<SourceFile, Map<AnyNode, Stretch>>();

function isInert(node: AnyNode): boolean {
  if (node.type !== "VariableDeclaration") return node.type === "FunctionDeclaration" && !!node.id;
  return node.declarations.every(
    ({ id, init }) =>
      id.type === "Identifier" && (!init || init.type === "Literal" || isFunction(init)),
  );
}

/** The top-level names that a function mentions, itself or through the functions that it mentions. */
function reachOf({ bindings, scopes }: SourceFile, name: string): Set<string> {
  const mentions = (user: string): string[] => {
    const { value } = bindings.get(user) ?? {};
    const uses = isFunction(value) ? scopes.usesIn(value).filter(isTopLevel) : [];
    return uses.map(({ id }) => id.name).filter((each) => each !== user);
  };
  const reached = new Set(mentions(name));
  for (const each of reached) for (const next of mentions(each)) reached.add(next);
  return reached;
}

/** Whether a function calls another that leads back to it. */
export const isInCircle = ({ files }: Program, name: string): boolean =>
  files.some((file) => reachOf(file, name).has(name));

/** Whether two functions reach one variable outside them that can change. */
export const shareVariable = ({ files }: Program, names: [string, string]): boolean =>
  files.some((file) => {
    const [first, second] = names.map((name) => reachOf(file, name));
    return [...first].some((name) => {
      const node = file.bindings.has(name) && unwrap(file.bindings.get(name)!.statement);
      return (
        second.has(name) &&
        node &&
        node.type === "VariableDeclaration" &&
        !(node.kind === "const" && isInert(node))
      );
    });
  });

const isTopLevel = ({ declarations }: Use): boolean =>
  declarations.every(({ scope }) => scope.type === "Program");

/** By their code. A save, or the next student, brings mostly the same statements again. */
const trees = new Map<string, string>();
const MAX_TREES = 500;

function stretchOf(node: AnyNode, { scopes, code }: SourceFile): Stretch {
  const written = code.slice(node.start, node.end);
  const text =
    trees.get(written) ??
    JSON.stringify(node, (key, value) =>
      PLACES.has(key) || typeof value === "bigint" ? undefined : value,
    );
  if (trees.size >= MAX_TREES) trees.clear();
  trees.set(written, text);
  const outer = scopes.usesIn(node).filter(isTopLevel);
  return { node, text, mentions: outer.map(({ id }) => id.name), isInert: isInert(unwrap(node)) };
}

/**
 * The statements that run at load, and those that they or these exports mention, near or far.
 * Undefined if that cannot be told.
 */
export function fingerprintOf(
  program: Program,
  names: string[],
  replaced: string[] = [],
  skipped: number[] = [],
): string[] | undefined {
  const [file, other] = program.files;
  // An export under another name, or one that is a piece of something else, has callers unseen.
  const isPlain = ([name, { binding }]: [string, Found]): boolean =>
    binding?.local === name && file.exports.get(name) === name && Boolean(binding.value);
  if (!file || other || ![...program.found].every(isPlain)) return undefined;
  if (!stretches.has(file))
    stretches.set(file, new Map(file.tree.body.map((node) => [node, stretchOf(node, file)])));
  const all = stretches.get(file)!;

  const chosen = new Set([...all.values()].filter((each) => !each.isInert));
  const reach = (name: string): void => {
    const { statement, value } = file.bindings.get(name) ?? {};
    const isReplaced = replaced.includes(name) && value?.type === "FunctionDeclaration";
    if (statement && !isReplaced) chosen.add(all.get(statement)!);
  };
  for (const name of names) reach(file.exports.get(name) ?? name);
  for (const { mentions } of chosen) {
    if (mentions.includes("eval")) return undefined;
    mentions.forEach(reach);
  }
  const left = skipped.map((index) => program.statements[index].node);
  return [...chosen]
    .sort((a, b) => a.node.start - b.node.start)
    .map(({ node, text }) => (left.includes(node) ? `skipped ${text}` : text));
}

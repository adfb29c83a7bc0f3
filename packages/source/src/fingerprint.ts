// Fingerprints the code that can affect a call of some exports. If an edit leaves the fingerprint as
// it was, the tests of those exports need not run again. The same following of names finds functions
// that call each other, or that share a variable.
import type { AnyNode } from "acorn";
import type { Found } from "./found";
import { type Program, type SourceFile } from "./program";
import type { VariableUse } from "./scope";
import type { Binding } from "./survey";
import { isFunction, unwrap } from "./tree";

interface StatementSummary {
  node: AnyNode;
  /** Its syntax tree, so that layout, comments and types make no difference. */
  text: string;
  mentions: string[];
  /** Whether it does nothing until something mentions it. */
  isInert: boolean;
}

const POSITION_KEYS = new Set(["start", "end", "loc", "range"]);
const summaries = new WeakMap<SourceFile, Map<AnyNode, StatementSummary>>();

function isInert(node: AnyNode): boolean {
  if (node.type !== "VariableDeclaration") return node.type === "FunctionDeclaration" && !!node.id;
  return node.declarations.every(
    ({ id, init }) =>
      id.type === "Identifier" && (!init || init.type === "Literal" || isFunction(init)),
  );
}

/** The top-level names that a function mentions, itself or through the functions that it mentions. */
function bindingsReachedBy(program: Program, name: string): Set<Binding> {
  const mentions = (user: Binding): Binding[] => {
    const file = program.fileNamed(user.at.file);
    if (!file || !isFunction(user.value)) return [];
    return file.scopes
      .usesIn(user.value)
      .filter(isTopLevel)
      .flatMap(({ id }) => program.bindingOf(file, id.name) ?? [])
      .filter((each) => each !== user);
  };
  const start = bindingNamed(program, name);
  const reached = new Set(start ? mentions(start) : []);
  for (const each of reached) for (const next of mentions(each)) reached.add(next);
  return reached;
}

const bindingNamed = ({ files }: Program, name: string): Binding | undefined =>
  files.find(({ bindings }) => bindings.has(name))?.bindings.get(name);

/** Whether a function calls another that leads back to it. */
export function isInCircle(program: Program, name: string): boolean {
  const binding = bindingNamed(program, name);
  return binding !== undefined && bindingsReachedBy(program, name).has(binding);
}

/** Whether two functions reach one variable outside them that can change. */
export function shareVariable(program: Program, names: [string, string]): boolean {
  const [first, second] = names.map((name) => bindingsReachedBy(program, name));
  return [...first].some((binding) => {
    const node = unwrap(binding.statement);
    const isVariable =
      node.type === "VariableDeclaration" && !(node.kind === "const" && isInert(node));
    return isVariable && second.has(binding);
  });
}

const isTopLevel = ({ declarations }: VariableUse): boolean =>
  declarations.every(({ scope }) => scope.type === "Program");

/** The JSON of recent statements, by their code. A save, or the next student, brings mostly the same statements again. */
const trees = new Map<string, string>();
const MAX_TREES = 500;

function summarise(node: AnyNode, { scopes, code }: SourceFile): StatementSummary {
  const written = code.slice(node.start, node.end);
  const text =
    trees.get(written) ??
    JSON.stringify(node, (key, value) =>
      POSITION_KEYS.has(key) || typeof value === "bigint" ? undefined : value,
    );
  if (trees.size >= MAX_TREES) trees.clear();
  trees.set(written, text);
  const outer = scopes.usesIn(node).filter(isTopLevel);
  return { node, text, mentions: outer.map(({ id }) => id.name), isInert: isInert(unwrap(node)) };
}

/**
 * The statements that run at load, and those that they or these exports mention, directly or not.
 * Undefined if that cannot be told.
 */
export function fingerprintOf(
  program: Program,
  names: string[],
  replaced: string[] = [],
  skipped: number[] = [],
): string[] | undefined {
  const [file, other] = program.files;
  // An export under another name, or one that is a piece of something else, may have callers that no
  // mention of its name shows.
  const isPlain = ([name, { binding }]: [string, Found]): boolean =>
    binding?.local === name && file.exports.get(name) === name && Boolean(binding.value);
  if (!file || other || ![...program.found].every(isPlain)) return undefined;
  const all =
    summaries.get(file) ?? new Map(file.tree.body.map((node) => [node, summarise(node, file)]));
  summaries.set(file, all);

  const chosen = new Set([...all.values()].filter((each) => !each.isInert));
  const reach = (name: string): void => {
    const { statement, value } = file.bindings.get(name) ?? {};
    const isReplaced = replaced.includes(name) && value?.type === "FunctionDeclaration";
    const summary = statement && all.get(statement);
    if (summary && !isReplaced) chosen.add(summary);
  };
  for (const name of names) reach(file.exports.get(name) ?? name);
  for (const { mentions } of chosen) {
    if (mentions.includes("eval")) return undefined;
    mentions.forEach(reach);
  }
  const skippedNodes = skipped.map((index) => program.statements[index].node);
  return [...chosen]
    .sort((a, b) => a.node.start - b.node.start)
    .map(({ node, text }) => (skippedNodes.includes(node) ? `skipped ${text}` : text));
}

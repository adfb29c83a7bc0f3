// The code blocks of a reading, made into one file. A block sees what earlier ones declared, and may
// declare a name again, as if each had been typed into a console in turn.
//
// The earlier blocks become the file's top level, where prints are dropped and a statement that
// faults is skipped. The block that is run becomes a scratch cell, whose names hide theirs.
import type { Problem } from "@gridbook/common";
import type { AnyNode } from "acorn";
import MagicString from "magic-string";
import { layoutOf } from "./layout";
import { normalise } from "./normalise";
import { Scopes } from "./scope";
import { isScript, type Parsed, parsePlain, parseSource } from "./syntax/parse";
import { explain } from "./syntax/wording";
import { awaitsIn, walk } from "./tree";

export interface Block {
  text: string;
  language: "js" | "ts";
}

export interface JoinedBlocks {
  /** The earlier blocks, as JavaScript. It ends with a line end. */
  above: string;
  /** The last block, as JavaScript with no `import` or `export`. */
  code: string;
  /** For each line of `above`, the index of its block and its number there. */
  origins: { block: number; line: number }[];
  /** The indexes of the earlier blocks that do not parse. */
  broken: number[];
  /** Those that declare something with a top-level `await`, for which a file cannot wait. */
  awaiting: number[];
}

/** A name that a later block declares again gets this ending, which no reader should see. */
export const RENAMING = /\$was\d+/g;

export function parseBlock({ text, language }: Block): Parsed | Problem {
  const source = { name: `block.${language}`, text: normalise(text) };
  const options = { isScript: isScript(source.name, source.text), keepsImports: true };
  const parsed = parseSource(source.text, { ...options, file: source.name });
  return "tree" in parsed ? parsed : explain(source, parsed, layoutOf(source.text), 0);
}

/** The last block is the one to run. Gives its syntax error, if it has one. */
export function joinBlocks(blocks: Block[]): JoinedBlocks | Problem {
  const all = blocks.map(parseBlock);
  const last = all[all.length - 1];
  if (!("tree" in last)) return last;

  const earlier = all.slice(0, -1);
  const broken = earlier.flatMap((each, block) => ("tree" in each ? [] : block));
  const parts = earlier.flatMap((each, block) => ("tree" in each ? { ...each, block } : []));
  const awaiting = parts.filter(declaresByAwait).map(({ block }) => block);
  // A function cannot import, so the last block's imports go above it.
  const imports = parsePlain(keepOnly(last, isImport), {});
  parts.push({ ...imports, block: earlier.length });

  const texts = withoutClashes(parts).map((edited, index) => asTopLevel(parts[index], edited));
  const origins = texts.flatMap((text, index) =>
    text.split("\n").map((_, line) => ({ block: parts[index].block, line: line + 1 })),
  );
  const code = new MagicString(keepOnly(last, (node) => !isImport(node)));
  dropExports(last, code);
  return { above: `${texts.join("\n")}\n`, code: code.toString(), origins, broken, awaiting };
}

const isImport = (node: AnyNode): boolean => node.type === "ImportDeclaration";

const declaresByAwait = ({ tree }: Parsed): boolean =>
  tree.body.some((node) => node.type.endsWith("Declaration") && awaitsIn(node));

const blank = (text: string): string => text.replace(/[^\n]/g, " ");

/** Blanks the other statements, so that every character keeps its place. */
function keepOnly({ code, tree }: Parsed, isWanted: (node: AnyNode) => boolean): string {
  const text = new MagicString(code);
  for (const node of tree.body.filter((each) => !isWanted(each)))
    text.overwrite(node.start, node.end, blank(code.slice(node.start, node.end)));
  return text.toString();
}

/** Nothing imports a block, so `export const a = 1` is only `const a = 1`. */
function dropExports({ code, tree }: Parsed, text: MagicString): void {
  for (const node of tree.body.filter(({ type }) => type.startsWith("Export"))) {
    const inner = "declaration" in node ? node.declaration : undefined;
    const end = inner?.start ?? node.end;
    // A function or a class with no name is an expression, which needs something before it.
    const isNameless = inner && "id" in inner && !inner.id;
    text.update(node.start, end, blank(code.slice(node.start, end)) + (isNameless ? "0," : ""));
    if (isNameless) text.appendLeft(node.end, ";");
  }
}

/** An example of an error must not stop the blocks after it. */
function asTopLevel(parsed: Parsed, text: MagicString): string {
  dropExports(parsed, text);
  for (const node of parsed.tree.body) {
    if (node.type.endsWith("Declaration")) text.appendLeft(node.end, ";");
    else text.prependRight(node.start, "try{").appendLeft(node.end, "}catch{}");
  }
  return text.toString();
}

/** Renames each declaration that a later block repeats, and the uses that see it. */
function withoutClashes(parts: Parsed[]): MagicString[] {
  const scopes = parts.map(({ tree }) => new Scopes(tree));
  const declared = scopes.map(({ declarations }) =>
    declarations.filter(({ scope }) => scope.type === "Program").map(({ id }) => id),
  );
  const declares = (part: number, name: string): boolean =>
    declared[part].some((id) => id.name === name);

  /** What a name is called in the joined file, as a part sees it. */
  function nameIn(part: number, name: string): string {
    const owners = [...parts.keys()].filter((each) => declares(each, name));
    const owner = owners.findLast((each) => each <= part);
    return owner === undefined || owner === owners.at(-1) ? name : `${name}$was${owner}`;
  }

  return parts.map(({ code, tree }, part) => {
    const uses = scopes[part]
      .usesIn(tree)
      .filter(({ declarations }) => declarations.every(({ scope }) => scope.type === "Program"));
    const ids = new Set([...declared[part], ...uses.map(({ id }) => id)]);
    const prefixes = shorthandsIn(tree);
    const text = new MagicString(code);
    for (const { name, start, end } of ids) {
      const renamed = nameIn(part, name);
      if (renamed !== name) text.update(start, end, (prefixes.get(start) ?? "") + renamed);
    }
    return text;
  });
}

/** In `{ a }` the name is also a key, which must stay. By position, what to write before a new name. */
function shorthandsIn(tree: AnyNode): Map<number, string> {
  const prefixes = new Map<number, string>();
  walk(tree, (node) => {
    if (node.type === "Property" && node.shorthand)
      prefixes.set(node.start, `${Reflect.get(node.key, "name")}: `);
    if (node.type === "ImportSpecifier" && node.imported.start === node.local.start)
      prefixes.set(node.start, `${node.local.name} as `);
  });
  return prefixes;
}

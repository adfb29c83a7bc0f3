// Names the code that can affect a use of some exports, whatever else is in the file.
import type { AnyNode, Program as Tree } from "acorn";
import { declaredBy, isFunction, unwrap, walk } from "./survey";

interface Piece {
  /** Its syntax tree, so that layout, comments and types make no difference. */
  text: string;
  declares: string[];
  mentions: Set<string>;
  /** Whether it does nothing until something mentions it. */
  isInert: boolean;
}

const PLACES = new Set(["start", "end", "loc"]);

function isInert(node: AnyNode): boolean {
  if (node.type !== "VariableDeclaration") return node.type === "FunctionDeclaration";
  return node.declarations.every(
    ({ id, init }) =>
      id.type === "Identifier" && (!init || init.type === "Literal" || isFunction(init)),
  );
}

function pieceOf(statement: AnyNode): Piece {
  const mentions = new Set<string>();
  walk(statement, (node) => node.type === "Identifier" && mentions.add(node.name));
  const text = JSON.stringify(statement, (key, value) =>
    PLACES.has(key) || typeof value === "bigint" ? undefined : value,
  );
  const node = unwrap(statement);
  const declares = declaredBy(node).map(({ id }) => id.name);
  return { text, declares, mentions, isInert: declares.length > 0 && isInert(node) };
}

export class Fingerprints {
  private readonly pieces: Piece[];

  constructor(tree: Tree) {
    this.pieces = tree.body.map(pieceOf);
  }

  /**
   * The statements that run at load, and those that they or `roots` mention, near or far. The
   * functions in `ignored` never run. Undefined if what is mentioned cannot be told.
   */
  of(roots: string[], ignored: string[], skipped: number[]): string[] | undefined {
    const wanted = new Set(roots);
    const chosen = new Set<Piece>();
    for (let count = -1; count < chosen.size;) {
      count = chosen.size;
      for (const piece of this.pieces) {
        const isWanted = piece.declares.some((name) => wanted.has(name) && !ignored.includes(name));
        if (chosen.has(piece) || (piece.isInert && !isWanted)) continue;
        chosen.add(piece);
        for (const name of piece.mentions) wanted.add(name);
      }
    }
    if (wanted.has("eval")) return undefined;
    return this.pieces.flatMap((piece, index) =>
      chosen.has(piece) ? [skipped.includes(index) ? `skipped ${piece.text}` : piece.text] : [],
    );
  }
}

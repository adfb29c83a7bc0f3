// Works out what Reset leaves in a cell.
import { isTop, type CellData } from "../cells";
import { type Declaration, declarationsIn, mentions, starterFor } from "./declarations";

export interface AfterReset {
  text: string;
  /** What the student wrote that has stayed, in words. */
  kept: string[];
}

/** A declaration in the cell, with its text. */
interface Piece extends Declaration {
  code: string;
  /** Whether the starter declares it too, and so takes its place. */
  isInStarter: boolean;
}

/** A cell's starter, with what the rest of the file needs of it: helpers, and any list of exports. */
export function afterReset(cell: CellData, text: string, restOfFile: string): AfterReset {
  if (cell.isScript || cell.isFile) return { text: cell.starter, kept: [] };
  const starter = starterFor(cell, `${restOfFile}\n${text}`);
  const pieces = piecesOf(cell, text);
  const result = rebuild(pieces, starter, neededBy(isTop(cell) ? [] : [restOfFile], pieces));
  // If the helpers are all that is left to take away, that is what Reset was pressed for.
  return result.text === text ? rebuild(pieces, starter, neededBy([], pieces)) : result;
}

function piecesOf(cell: CellData, text: string): Piece[] {
  const starterNames = [cell.name, ...declarationsIn(cell.starter).flatMap(({ names }) => names)];
  const lines = text.split("\n");
  const declarations = declarationsIn(text);
  return declarations.map((declaration, index) => {
    const end = declarations.at(index + 1)?.start;
    const code = lines.slice(declaration.start, end).join("\n").trimEnd();
    const isInStarter = declaration.names.some((name) => starterNames.includes(name));
    return { ...declaration, code, isInStarter };
  });
}

/** The lists of exports, and every helper that they or these texts use, directly or not. */
function neededBy(texts: string[], pieces: Piece[]): Set<Piece> {
  const exportLists = pieces.filter(({ isExportList }) => isExportList);
  const needed = new Set(exportLists);
  // This grows as it is walked, since a helper may use others.
  const users = [...texts, ...exportLists.map(({ code }) => code)];
  for (const user of users) {
    for (const piece of pieces) {
      if (piece.isInStarter || needed.has(piece) || !mentions(user, piece)) continue;
      needed.add(piece);
      users.push(piece.code);
    }
  }
  return needed;
}

/** The starter goes where its first declaration stood, or else at the end. */
function rebuild(pieces: Piece[], starter: string, needed: Set<Piece>): AfterReset {
  const replaced = pieces.find(({ isInStarter }) => isInStarter);
  const parts: string[] = [];
  for (const piece of pieces) {
    if (piece === replaced) parts.push(starter);
    else if (needed.has(piece)) parts.push(piece.code);
  }
  if (!replaced) parts.push(starter);
  const kept = [...needed].flatMap(({ names, isExportList }) =>
    isExportList ? "the list of exports" : names,
  );
  return { text: parts.join("\n\n"), kept };
}

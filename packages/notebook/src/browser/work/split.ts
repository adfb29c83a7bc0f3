// Deals an opened file out to the cells. It is only cut between lines, and the layout puts the pieces
// back as they were, so a poor cut in a broken file cannot change what the file means.
import { layoutOf } from "@gridbook/source";
import { beginsAsStarter, type CellData, type Layout } from "../cells";
import { declarationsIn, mayDeclare, mentions, starterFor } from "./declarations";

export interface SplitFile {
  /** By the index of their cell. */
  texts: string[];
  layout: Layout;
}

/** The lines from `start` up to the next stretch, which all go to one cell. */
interface Stretch {
  cellIndex: number;
  start: number;
}

/** The cell for the top of the file comes first among a file's cells. */
const TOP = 0;

export function splitFile(cells: CellData[], file: string): SplitFile {
  const source = file.replace(/\r\n?/g, "\n");
  if (cells[0].isFile) return { texts: [source], layout: [] };
  if (cells[1]?.isScript) return asScript(cells[1], source.trimEnd());

  // After a comment or a string that never ends, to add or move anything may change what it takes in.
  const isFragile = layoutOf(source).some(({ open }) => open);
  const texts = cells.map((cell, index) => {
    const isMissing = index !== TOP && !isFragile && !mayDeclare(source, cell.name);
    return isMissing ? starterFor(cell, source) : "";
  });

  const lines = source.split("\n");
  const stretches = stretchesOf(cells, source, isFragile);
  const layout: Layout = [];
  let gap = "";
  for (const [order, { cellIndex, start }] of stretches.entries()) {
    const end = stretches.at(order + 1)?.start;
    const untrimmed = lines.slice(start, end).join("\n");
    const text = untrimmed.trimEnd();
    const cell = cells[cellIndex];
    const isSecondCopy = layout.some(({ name }) => name === cell.name);
    if (isSecondCopy) {
      texts[cellIndex] += `\n\n${text}`;
      continue;
    }
    const code = afterDocComment(cell, text);
    texts[cellIndex] = code ?? text;
    layout.push({ name: cell.name, gap, isBare: code === undefined });
    gap = end === start ? "" : `${untrimmed.slice(text.length)}\n`;
  }
  return { texts, layout };
}

/** A script is one cell, and the top of its file stays empty. */
function asScript(cell: CellData, text: string): SplitFile {
  const code = afterDocComment(cell, text);
  return { texts: ["", code ?? text], layout: [{ name: cell.name, isBare: code === undefined }] };
}

/**
 * The text without the starter's doc comment, which the page shows already and Download puts back.
 * Undefined if it does not start with that.
 */
function afterDocComment(cell: CellData, text: string): string | undefined {
  if (!cell.comment || !text.startsWith(`${cell.comment}\n`)) return undefined;
  const rest = text.slice(cell.comment.length + 1);
  return cell.isScript || beginsAsStarter(cell, rest) ? rest : undefined;
}

function stretchesOf(cells: CellData[], source: string, isFragile: boolean): Stretch[] {
  const lines = source.split("\n");
  const firstNames = cells.map(({ starter }) => declarationsIn(starter)[0]?.names[0]);
  const cellIndexOf = (names: string[]): number =>
    cells.findIndex(
      ({ name }, index) =>
        index !== TOP && (names.includes(name) || names.includes(firstNames[index])),
    );

  let current: Stretch = { cellIndex: TOP, start: 0 };
  const stretches = [current];
  /** Where the first helper starts that the code above it does not use. It goes with the next function. */
  let helperStart: number | undefined;
  let secondCopy: Stretch | undefined;

  for (const declaration of declarationsIn(source)) {
    const { names, start, isPlainBlock } = declaration;
    const cellIndex = cellIndexOf(names);
    const hasCell = cellIndex >= 0;
    const isFirstCopy = hasCell && stretches.every((each) => each.cellIndex !== cellIndex);
    if (isFirstCopy) {
      // Two functions of one name are an error wherever they stand, so the second can join the first.
      if (secondCopy && isPlainBlock) stretches.push(secondCopy);
      current = { cellIndex, start: secondCopy ? start : (helperStart ?? start) };
      stretches.push(current);
      helperStart = undefined;
      secondCopy = undefined;
    } else if (cellIndex === current.cellIndex) {
      helperStart = undefined;
    } else if (hasCell && isPlainBlock && !isFragile) {
      secondCopy ??= { cellIndex, start };
    } else if (current.cellIndex !== TOP) {
      const above = lines.slice(current.start, start).join("\n") + cells[current.cellIndex].starter;
      if (!mentions(above, declaration)) helperStart ??= start;
    }
  }
  return secondCopy ? [...stretches, secondCopy] : stretches;
}

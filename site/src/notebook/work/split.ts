import { layoutOf } from "@gridbook/source";
import { beginsAsStarter, type CellData, type Layout } from "../cells";
import { declarationsIn, mayDeclare, mentions, starterFor } from "./declarations";

interface Stretch {
  /** The index of its cell. */
  index: number;
  start: number;
  isPlainBlock?: boolean;
}

/**
 * Deals a file out to the cells. It is only cut between lines, and the layout puts the pieces back as
 * they were, so a poor cut in a broken file cannot change what the file means.
 */
export function splitFile(cells: CellData[], file: string): { texts: string[]; layout: Layout } {
  const source = file.replace(/\r\n?/g, "\n");
  if (cells[1]?.isScript) return asScript(cells[1], source.trimEnd());
  const lines = source.split("\n");
  // After a comment or a string that never ends, to add or move anything may change what it takes in.
  const isFragile = layoutOf(source).some(({ open }) => open);
  const stretches = stretchesOf(cells, source, isFragile);
  const texts = cells.map((cell, index) =>
    index === 0 || isFragile || mayDeclare(source, cell.name) ? "" : starterFor(cell, source),
  );
  const layout: Layout = [];
  let gap = "";
  stretches.forEach(({ index, start }, order) => {
    const whole = lines.slice(start, stretches[order + 1]?.start).join("\n");
    const text = whole.trimEnd();
    const cell = cells[index];
    if (layout.some(({ name }) => name === cell.name)) {
      texts[index] += `\n\n${text}`;
      return;
    }
    // The page shows the starter's comment already, and Download puts it back.
    const rest = text.slice(cell.comment.length + 1);
    const isBare =
      !text.startsWith(`${cell.comment}\n`) || !cell.comment || !beginsAsStarter(cell, rest);
    texts[index] = isBare ? text : rest;
    layout.push({ name: cell.name, gap, isBare });
    gap = stretches[order + 1]?.start === start ? "" : `${whole.slice(text.length)}\n`;
  });
  return { texts, layout };
}

function asScript({ name, comment }: CellData, text: string): ReturnType<typeof splitFile> {
  const isBare = !comment || !text.startsWith(`${comment}\n`);
  return {
    texts: ["", isBare ? text : text.slice(comment.length + 1)],
    layout: [{ name, isBare }],
  };
}

function stretchesOf(cells: CellData[], source: string, isFragile: boolean): Stretch[] {
  const lines = source.split("\n");
  const firstNames = cells.map(({ starter }) => declarationsIn(starter)[0]?.names[0]);
  const stretches: Stretch[] = [{ index: 0, start: 0 }];
  /** The first helper that the code above it does not use. It goes with the next function. */
  let cut: number | undefined;
  let secondCopy: Stretch | undefined;
  for (const declaration of declarationsIn(source)) {
    const { names, start, isPlainBlock } = declaration;
    const current = stretches.at(-1)!;
    const index = cells.findIndex(
      ({ name }, at) => at > 0 && (names.includes(name) || names.includes(firstNames[at])),
    );
    const isKnown = stretches.some((each) => each.index === index);
    if (index > 0 && !isKnown) {
      // Two functions of one name are an error wherever they stand, so the second can join the first.
      if (secondCopy && isPlainBlock) stretches.push(secondCopy);
      stretches.push({ index, start: secondCopy ? start : (cut ?? start) });
      cut = secondCopy = undefined;
    } else if (index === current.index) {
      cut = undefined;
    } else if (index > 0 && isPlainBlock && !isFragile) {
      secondCopy ??= { index, start };
    } else if (current.index > 0) {
      const above = lines.slice(current.start, start).join("\n") + cells[current.index].starter;
      if (!mentions(above, declaration)) cut ??= start;
    }
  }
  return secondCopy ? [...stretches, secondCopy] : stretches;
}

import { parser } from "@lezer/javascript";
import type { CellData } from "./cells";

interface Span {
  index: number;
  from: number;
  to: number;
}

/**
 * Deals a file out to the cells, losing nothing. Code between two functions goes with the later
 * one, which keeps its order. The parser tolerates errors, so a broken file opens too.
 */
export function splitFile(cells: CellData[], file: string): string[] {
  const source = file.replace(/\r\n?/g, "\n");
  const spans = findFunctions(cells, source);
  const texts = cells.map(({ name, starter }, index) =>
    // A function that is mentioned, but was not found, may be there under a disguise.
    index === 0 || source.includes(name) ? "" : starter,
  );

  let from = spans[0]?.from ?? source.length;
  texts[0] = source.slice(0, from).trim();
  spans.forEach(({ index, to }, order) => {
    // A function that is never closed takes in the ones after it.
    const end = order + 1 < spans.length ? Math.min(to, spans[order + 1].from) : source.length;
    // The page shows the starter's comment already, and Download puts it back.
    const { comment, name } = cells[index];
    const text = source.slice(from, end).trim();
    const isAsDownloaded = text.startsWith(`${comment}\nexport function ${name}(`);
    texts[index] = isAsDownloaded ? text.slice(comment.length + 1) : text;
    from = end;
  });
  return texts;
}

function findFunctions(cells: CellData[], source: string): Span[] {
  const spans: Span[] = [];
  parser
    .configure({ dialect: "ts" })
    .parse(source)
    .iterate({
      enter({ name, node }): void {
        if (name !== "FunctionDeclaration" && name !== "VariableDeclaration") return;
        const id = node.getChild("VariableDefinition");
        const index = cells.findIndex((cell) => id && cell.name === source.slice(id.from, id.to));
        const outer = node.parent?.name === "ExportDeclaration" ? node.parent : node;
        const lead = /(export\s+)?$/.exec(
          source.slice(Math.max(0, outer.from - 20), outer.from),
        )![0];
        const start = outer.from - lead.length;
        const isOutermost = outer.parent?.name === "Script" || source[start - 1] === "\n";
        if (index < 0 || !isOutermost || spans.some((span) => span.index === index)) return;
        const opening = source.lastIndexOf("/**", start);
        const isDocumented =
          opening >= 0 &&
          source.slice(source.indexOf("*/", opening) + 2, start).trim() === "" &&
          source.indexOf("*/", opening) < start;
        spans.push({ index, from: isDocumented ? opening : start, to: outer.to });
      },
    });
  return spans;
}

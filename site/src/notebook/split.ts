import { parser } from "@lezer/javascript";
import { beginsAsStarter, type CellData } from "./cells";

interface Span {
  index: number;
  from: number;
  to: number;
}

const DECLARATIONS = ["FunctionDeclaration", "ClassDeclaration", "VariableDeclaration"];

/**
 * Deals a file out to the cells, losing nothing. Code between two graded declarations goes with the later
 * one, which keeps its order. The parser tolerates errors, so a broken file opens too.
 */
export function splitFile(cells: CellData[], file: string): string[] {
  const source = file.replace(/\r\n?/g, "\n");
  const spans = findDeclarations(cells, source);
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
    const { comment } = cells[index];
    const text = source.slice(from, end).trim();
    const rest = text.slice(comment.length + 1);
    texts[index] =
      text.startsWith(`${comment}\n`) && beginsAsStarter(cells[index], rest) ? rest : text;
    from = end;
  });
  return texts;
}

/** Where each cell's declarations are. Overloads, and all else of one starter, stay together. */
function findDeclarations(cells: CellData[], source: string): Span[] {
  const owned = cells.map(({ starter }) => statementsOf(starter).map(({ key }) => key));
  const spans: Span[] = [];
  for (const { key, from, to } of statementsOf(source)) {
    const index = cells.findIndex(
      ({ name }, at) => at > 0 && (name === key || owned[at].includes(key)),
    );
    if (index < 0) continue;
    if (spans.at(-1)?.index === index) spans.at(-1)!.to = to;
    else if (!spans.some((span) => span.index === index)) spans.push({ index, from, to });
  }
  return spans;
}

/** The outermost declarations by their names, and other exports by their words, with their comments. */
function statementsOf(source: string): { key: string; from: number; to: number }[] {
  const found: ReturnType<typeof statementsOf> = [];
  parser
    .configure({ dialect: "ts" })
    .parse(source)
    .iterate({
      enter({ name, node }): void {
        const isOtherExport =
          name === "ExportDeclaration" && !DECLARATIONS.some((each) => node.getChild(each));
        if (!isOtherExport && !DECLARATIONS.includes(name)) return;
        const id = node.getChild("VariableDefinition");
        const words =
          source
            .slice(node.from, node.to)
            .split(/[(=]/, 1)[0]
            .match(/[\w$]+/g) ?? [];
        const key = id ? source.slice(id.from, id.to) : words.slice(0, 4).join(" ");
        const outer = node.parent?.name === "ExportDeclaration" ? node.parent : node;
        const lead = /(export\s+(default\s+)?)?$/.exec(
          source.slice(Math.max(0, outer.from - 20), outer.from),
        )![0];
        const start = outer.from - lead.length;
        if (outer.parent?.name !== "Script" && source[start - 1] !== "\n") return;
        const opening = source.lastIndexOf("/**", start);
        const isDocumented =
          opening >= 0 &&
          source.slice(source.indexOf("*/", opening) + 2, start).trim() === "" &&
          source.indexOf("*/", opening) < start;
        const remark = /^[ \t]*\/\/.*/.exec(source.slice(outer.to))?.[0] ?? "";
        found.push({ key, from: isDocumented ? opening : start, to: outer.to + remark.length });
      },
    });
  return found;
}

import { typescriptLanguage } from "@codemirror/lang-javascript";
import { syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { countLines, holds, textOfFile } from "./cells";
import { lighting, lightLine } from "./lit-line";
import { litLine } from "./stepping";
import { cells, file, hasSeveralFiles, type Cell } from "./store";

/** While the player's line is in another cell or in Try it, that code takes the editor's place. */
export function Visit({ cell }: { cell: Cell }): JSX.Element | null {
  const [lit, joined] = [litLine.value, file.value];
  if (!lit || holds(joined, cell.index, lit)) return null;
  const host = cells.find(({ index }) => holds(joined, index, lit));
  const whole = textOfFile(joined.source, lit.file);
  const inFile = hasSeveralFiles ? `, in ${lit.file}` : "";
  const [title, doc, offset] = host
    ? [
        `The cell of ${host.about.name}${inFile}`,
        host.code.text.value,
        joined.places[host.index].line,
      ]
    : lit.line > countLines(whole)
      ? ["Your code in Try it", cell.scratch.text.value, countLines(whole)]
      : [`Your file ${lit.file}`, whole, 0];
  return <Copy key={title} title={title} doc={doc} offset={offset} {...lit} />;
}

interface Props {
  title: string;
  doc: string;
  /** How many lines of the file come before it. */
  offset: number;
  line: number;
  isKey: boolean;
}

function Copy({ title, doc, offset, line, isKey }: Props): JSX.Element {
  const [parent, view] = [useRef<HTMLElement>(null), useRef<EditorView>()];
  useLayoutEffect(() => {
    view.current = new EditorView({
      parent: parent.current!,
      doc,
      extensions: [
        lineNumbers({ formatNumber: (number) => `${number + offset}` }),
        lighting.of([]),
        typescriptLanguage,
        syntaxHighlighting(classHighlighter),
        EditorView.lineWrapping,
        EditorState.readOnly.of(true),
        EditorView.editable.of(false),
        EditorView.contentAttributes.of({ "aria-label": title, tabindex: "0" }),
      ],
    });
    return () => view.current!.destroy();
  }, []);
  useLayoutEffect(() => lightLine(view.current!, line - offset, isKey), [line, isKey]);
  return (
    <figure ref={parent} class="visit">
      <figcaption class="caption">{title}</figcaption>
    </figure>
  );
}

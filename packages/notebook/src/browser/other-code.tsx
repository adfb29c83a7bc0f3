// While the player's line is in another cell or in Try it, that code takes the editor's place.
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CellProps } from "./cell-props";
import { countLines, holds, textOfFile } from "./cells";
import { lighting, lightLine } from "./lit-line";
import type { LitLine } from "./stepping";
import type { WorkStore } from "./store";

interface Excerpt {
  title: string;
  text: string;
  /** How many lines of the file come before it. */
  offset: number;
}

export function OtherCode({ cell, notebook: { store }, stepper }: CellProps): JSX.Element | null {
  const lit = stepper.litLine.value;
  if (!lit || holds(store.file.value, cell.index, lit)) return null;
  const excerpt = excerptAround(lit, store);
  return <ReadOnlyCode key={excerpt.title} excerpt={excerpt} lit={lit} />;
}

function excerptAround(lit: LitLine, store: WorkStore): Excerpt {
  const joined = store.file.value;
  const owner = store.cells.find(({ index }) => holds(joined, index, lit));
  if (owner) {
    const inFile = store.hasSeveralFiles ? `, in ${lit.file}` : "";
    const title = `The cell of ${owner.about.name}${inFile}`;
    return { title, text: owner.code.text.value, offset: joined.places[owner.index].line };
  }

  // Scratch code is numbered on from the end of its file.
  const file = textOfFile(joined.source, lit.file);
  const offset = countLines(file);
  if (lit.line > offset)
    return { title: "Your code in Try it", text: lit.cell.scratch.text.value, offset };
  return { title: `Your file ${lit.file}`, text: file, offset: 0 };
}

function ReadOnlyCode({ excerpt, lit }: { excerpt: Excerpt; lit: LitLine }): JSX.Element {
  const { title, text, offset } = excerpt;
  const parent = useRef<HTMLElement>(null);
  const view = useRef<EditorView>();
  useLayoutEffect(() => {
    view.current = new EditorView({
      parent: parent.current ?? undefined,
      doc: text,
      extensions: [
        lineNumbers({ formatNumber: (line) => `${line + offset}` }),
        lighting.of([]),
        typescriptLanguage,
        syntaxHighlighting(classHighlighter),
        EditorView.lineWrapping,
        EditorState.readOnly.of(true),
        EditorView.editable.of(false),
        EditorView.contentAttributes.of({ "aria-label": title, tabindex: "0" }),
      ],
    });
    return () => view.current?.destroy();
  }, []);
  useLayoutEffect(() => {
    if (view.current) lightLine(view.current, lit.line - offset, lit.isKey);
  }, [lit.line, lit.isKey]);
  return (
    <figure ref={parent} class="visit">
      <figcaption class="caption">{title}</figcaption>
    </figure>
  );
}

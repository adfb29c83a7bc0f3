import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { Annotation, Compartment } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { computed, effect } from "@preact/signals";
import { linesBefore } from "./cells";
import { lighting, lightLine } from "./lit-line";
import { results, run } from "./results";
import { litLine } from "./stepping";
import { data, texts, type Cell } from "./store";

/** Marks a change that came from the store, and need not go back to it. */
const fromStore = Annotation.define<true>();

/** Puts an editor for the cell into `parent`, and keeps it in step with the store. */
export function mountEditor(parent: HTMLElement, cell: Cell): void {
  const gutter = new Compartment();
  const view: EditorView = new EditorView({
    parent,
    doc: cell.text,
    extensions: [
      gutter.of([]),
      lighting,
      history(),
      indentOnInput(),
      bracketMatching(),
      typescriptLanguage,
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": `Code for ${cell.about.name}`,
        tabindex: "0",
      }),
      // Tab passes through until the student clicks or types, and again after Escape.
      EditorView.domEventObservers({
        blur: () => view.setTabFocusMode(true),
        mousedown: () => view.setTabFocusMode(false),
        keydown({ key }): void {
          if (key !== "Tab" && key !== "Shift") view.setTabFocusMode(key === "Escape");
        },
      }),
      keymap.of([
        ...["Mod-Enter", "Ctrl-Enter"].map((key) => ({ key, run: () => Boolean(run(cell)) })),
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions[0].annotation(fromStore))
          cell.code.value = state.doc.toString();
      }),
    ],
  });
  view.setTabFocusMode(true);

  effect(() => {
    const { text } = cell;
    if (text === view.state.doc.toString()) return;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      annotations: [fromStore.of(true), isolateHistory.of("full")],
    });
  });

  // The numbers are those of the downloaded file, which is what the messages speak of.
  const offset = computed(() => linesBefore(data.cells, texts.value, cell.index));
  offset.subscribe((lines) =>
    view.dispatch({
      effects: gutter.reconfigure(lineNumbers({ formatNumber: (line) => `${line + lines}` })),
    }),
  );

  litLine.subscribe((lit) => lightLine(view, (lit?.line ?? 0) - offset.peek(), lit?.isKey));

  const fault = computed(() => {
    const result = results[cell.index].value;
    if (result?.snapshot[cell.index] !== cell.text) return undefined;
    return result.problem ?? result.checks?.find(({ failure }) => failure?.excerpt)?.failure;
  });
  fault.subscribe((found) => {
    const { doc } = view.state;
    const line = (found?.excerpt?.line ?? 0) - offset.peek();
    const diagnostics: Diagnostic[] =
      found && line >= 1 && line <= doc.lines
        ? [
            {
              from: doc.line(line).from,
              to: doc.line(line).to,
              severity: "error",
              message: found.message,
            },
          ]
        : [];
    view.dispatch(setDiagnostics(view.state, diagnostics));
  });
}

// A CodeMirror editor for a text that is saved as it is typed. editor.ts adds what a lesson needs.
import { closeCompletion } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { type Extension, StateEffect } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { isHtmlFile, isStyleFile } from "@gridbook/source";
import { classHighlighter } from "@lezer/highlight";
import { effect } from "@preact/signals";
import { bracketClosing } from "./close-brackets";
import { lighting } from "./lit-line";
import type { SavedText } from "./store";

export interface CodeEditorOptions {
  label: string;
  saved: SavedText;
  /** Set if it is prose, or anything else that is not JavaScript. */
  isText?: boolean;
  /** Its name, by which HTML and CSS are known. */
  file?: string;
  run: () => unknown;
}

export function createEditor(
  parent: HTMLElement,
  options: CodeEditorOptions,
  more: Extension,
): EditorView {
  const { label, saved, isText } = options;
  const extensions = [
    more,
    lighting.of([]),
    history(),
    isText ? [] : [indentOnInput(), bracketMatching(), bracketClosing, typescriptLanguage],
    syntaxHighlighting(classHighlighter),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    tabPassesThrough,
    keysFor(options),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) saved.write(state.doc.toString());
    }),
  ];
  const view = new EditorView({ parent, doc: saved.text.peek(), extensions });
  view.setTabFocusMode(true);
  followSavedText(view, saved);
  if (options.file && (isHtmlFile(options.file) || isStyleFile(options.file)))
    void addPageLanguage(view, options.file);
  return view;
}

/** The editor works without it, so it is no matter if this cannot be fetched. */
async function addPageLanguage(view: EditorView, file: string): Promise<void> {
  const languages = await import("./preview/languages").catch(() => undefined);
  if (!languages) return;
  const language = isHtmlFile(file) ? languages.html({ autoCloseTags: false }) : languages.css();
  view.dispatch({ effects: StateEffect.appendConfig.of([language, indentOnInput()]) });
}

/** Tab leaves the editor until the student clicks or types in it, and again after Escape. */
const tabPassesThrough = EditorView.domEventObservers({
  blur: (_event, view) => view.setTabFocusMode(true),
  mousedown: (_event, view) => view.setTabFocusMode(false),
  keydown({ key }, view): void {
    if (key !== "Tab" && key !== "Shift") view.setTabFocusMode(key === "Escape");
  },
});

/** A command returns true to say that it has dealt with the key. */
function keysFor({ run }: CodeEditorOptions): Extension {
  function runCode(view: EditorView): boolean {
    closeCompletion(view);
    run();
    return true;
  }
  return keymap.of([
    { key: "Mod-Enter", run: runCode },
    { key: "Ctrl-Enter", run: runCode },
    ...defaultKeymap,
    ...historyKeymap,
    indentWithTab,
  ]);
}

/** Reset, Open and other tabs change the text from outside. Each change is one step for Ctrl-Z. */
function followSavedText(view: EditorView, saved: SavedText): void {
  effect(() => {
    const text = saved.text.value;
    if (text === view.state.doc.toString()) return;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      annotations: isolateHistory.of("full"),
    });
  });
}

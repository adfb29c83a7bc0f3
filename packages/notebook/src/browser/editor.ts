// A CodeMirror editor for one of the student's texts.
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
import { Compartment, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, tooltips, type Rect } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { computed, effect, useSignal, type ReadonlySignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { bracketClosing } from "./close-brackets";
import { pageElement } from "./elements";
import { format, languageHelp } from "./language/extensions";
import { underline, type Underlining } from "./language/underline";
import { lighting, lightLine } from "./lit-line";
import type { SavedText } from "./store";

interface EditorOptions extends Underlining {
  label: string;
  /** The player's line, by its number in the file. */
  lit?: ReadonlySignal<{ line: number; isKey: boolean } | undefined>;
  run: () => unknown;
}

export interface MountedEditor {
  /** For the element that is to hold the editor. */
  parent: RefObject<HTMLDivElement>;
  view: RefObject<EditorView>;
  remark: EditorOptions["remark"];
}

/** Mounts an editor once. It lasts as long as the page. */
export function useEditor(optionsOf: () => Omit<EditorOptions, "remark">): MountedEditor {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const remark = useSignal<string | undefined>(undefined);
  useLayoutEffect(() => {
    if (parent.current) view.current = mountEditor(parent.current, { ...optionsOf(), remark });
  }, []);
  return { parent, view, remark };
}

function mountEditor(parent: HTMLElement, options: EditorOptions): EditorView {
  const { saved, setting, lit } = options;
  const gutter = new Compartment();
  const extensions = [gutter.of([]), extensionsFor(options)];
  const view = new EditorView({ parent, doc: saved.text.peek(), extensions });
  view.setTabFocusMode(true);
  followSavedText(view, saved);

  // The numbers are those of the downloaded file, which is what the messages speak of.
  const linesAbove = computed(() => setting.value.line);
  linesAbove.subscribe((offset) => {
    const numbers = lineNumbers({ formatNumber: (line) => `${line + offset}` });
    view.dispatch({ effects: gutter.reconfigure(numbers) });
  });
  lit?.subscribe((light) => lightLine(view, (light?.line ?? 0) - linesAbove.peek(), light?.isKey));
  underline(view, options);
  return view;
}

function extensionsFor(options: EditorOptions): Extension {
  const { label, saved, setting, language } = options;
  return [
    lighting.of([]),
    history(),
    indentOnInput(),
    bracketMatching(),
    bracketClosing,
    languageHelp(setting, language),
    // A cell would clip the tooltips.
    tooltips({ parent: pageElement("floating"), tooltipSpace }),
    typescriptLanguage,
    syntaxHighlighting(classHighlighter),
    EditorView.lineWrapping,
    EditorView.scrollMargins.of(() => ({ bottom: pageElement("notebook").offsetHeight + 24 })),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorView.domEventObservers({ focus: () => void language.start() }),
    tabPassesThrough,
    keysFor(options),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) saved.write(state.doc.toString());
    }),
  ];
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
function keysFor({ run, language }: EditorOptions): Extension {
  function runCode(view: EditorView): boolean {
    closeCompletion(view);
    run();
    return true;
  }
  function formatCode(view: EditorView): boolean {
    void format(view, language);
    return true;
  }
  return keymap.of([
    { key: "Mod-Enter", run: runCode },
    { key: "Ctrl-Enter", run: runCode },
    { key: "Shift-Alt-f", run: formatCode },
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

/** The window, without the header that would cover a tooltip. */
function tooltipSpace(): Rect {
  const { clientWidth, clientHeight } = document.documentElement;
  const top = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  return { top, left: 4, right: clientWidth - 4, bottom: clientHeight };
}

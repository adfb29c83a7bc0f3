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
import { Compartment } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, tooltips, type Rect } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { computed, effect, useSignal, type ReadonlySignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closing } from "./close-brackets";
import { format, languageHelp, wakeLanguage } from "./language/extensions";
import { underline, type Underlining } from "./language/underline";
import { lighting, lightLine } from "./lit-line";

interface EditorOptions extends Underlining {
  label: string;
  lit?: ReadonlySignal<{ line: number; isKey: boolean } | undefined>;
  run: () => unknown;
}

/** The window, without the header that would cover a tooltip. */
function tooltipSpace(): Rect {
  const { clientWidth, clientHeight } = document.documentElement;
  const top = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  return { top, left: 4, right: clientWidth - 4, bottom: clientHeight };
}

/** Mounts an editor once, in the element that is given `parent`. It lasts as long as the page. */
export function useEditor(optionsOf: () => Omit<EditorOptions, "remark">): {
  parent: RefObject<HTMLDivElement>;
  view: RefObject<EditorView>;
  remark: EditorOptions["remark"];
} {
  const [parent, view] = [useRef<HTMLDivElement>(null), useRef<EditorView>(null)];
  const remark = useSignal<string | undefined>(undefined);
  useLayoutEffect(() => {
    view.current = mountEditor(parent.current!, { ...optionsOf(), remark });
  }, []);
  return { parent, view, remark };
}

/** Puts an editor into `parent`, and keeps it in step with the store. */
function mountEditor(parent: HTMLElement, options: EditorOptions): EditorView {
  const { label, sheet, setting, lit, run } = options;
  const gutter = new Compartment();
  const view: EditorView = new EditorView({
    parent,
    doc: sheet.text.peek(),
    extensions: [
      gutter.of([]),
      lighting.of([]),
      history(),
      indentOnInput(),
      bracketMatching(),
      closing,
      languageHelp(setting),
      // A cell would clip them.
      tooltips({ parent: document.getElementById("floating")!, tooltipSpace }),
      typescriptLanguage,
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorView.scrollMargins.of(() => ({
        bottom: document.getElementById("notebook")!.offsetHeight + 24,
      })),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      // Tab passes through until the student clicks or types, and again after Escape.
      EditorView.domEventObservers({
        focus: () => void wakeLanguage(),
        blur: () => view.setTabFocusMode(true),
        mousedown: () => view.setTabFocusMode(false),
        keydown({ key }): void {
          if (key !== "Tab" && key !== "Shift") view.setTabFocusMode(key === "Escape");
        },
      }),
      keymap.of([
        ...["Mod-Enter", "Ctrl-Enter"].map((key) => ({
          key,
          run: () => (closeCompletion(view), Boolean(run())),
        })),
        { key: "Shift-Alt-f", run: () => Boolean(format(view)) },
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) sheet.write(state.doc.toString());
      }),
    ],
  });
  view.setTabFocusMode(true);

  effect(() => {
    const text = sheet.text.value;
    if (text === view.state.doc.toString()) return;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      annotations: isolateHistory.of("full"),
    });
  });

  // The numbers are those of the downloaded file, which is what the messages speak of.
  const offset = computed(() => setting.value.line);
  offset.subscribe((lines) =>
    view.dispatch({
      effects: gutter.reconfigure(lineNumbers({ formatNumber: (line) => `${line + lines}` })),
    }),
  );
  lit?.subscribe((light) => lightLine(view, (light?.line ?? 0) - offset.peek(), light?.isKey));
  underline(view, options);
  return view;
}

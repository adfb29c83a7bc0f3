// The editor of a lesson's cell: it has the file's line numbers, and the language service's help.
import { Compartment, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, tooltips, type Rect } from "@codemirror/view";
import { computed, useSignal, type ReadonlySignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type CodeEditorOptions, createEditor } from "./code-editor";
import { pageElement } from "./elements";
import { format, languageHelp } from "./language/extensions";
import { underline, type Underlining } from "./language/underline";
import { lightLine } from "./lit-line";

interface EditorOptions extends CodeEditorOptions, Underlining {
  /** The player's line, by its number in the file. */
  lit?: ReadonlySignal<{ line: number; isKey: boolean } | undefined>;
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
  const { setting, lit } = options;
  const gutter = new Compartment();
  const view = createEditor(parent, options, [gutter.of([]), extensionsFor(options)]);

  // The numbers are those of the downloaded file, which is what the messages speak of.
  const linesAbove = computed(() => setting.value.line);
  linesAbove.subscribe((offset) => {
    const numbers = lineNumbers({ formatNumber: (line) => `${line + offset}` });
    view.dispatch({ effects: gutter.reconfigure(numbers) });
  });
  lit?.subscribe((light) => lightLine(view, (light?.line ?? 0) - linesAbove.peek(), light?.isKey));
  if (!options.isText) underline(view, options);
  return view;
}

function extensionsFor({ setting, language, isText }: EditorOptions): Extension {
  const margins = EditorView.scrollMargins.of(() => ({
    bottom: pageElement("notebook").offsetHeight + 24,
  }));
  if (isText) return margins;

  function formatCode(view: EditorView): boolean {
    void format(view, language);
    return true;
  }
  return [
    languageHelp(setting, language),
    // A cell would clip the tooltips.
    tooltips({ parent: pageElement("floating"), tooltipSpace }),
    margins,
    EditorView.domEventObservers({ focus: () => void language.start() }),
    keymap.of([{ key: "Shift-Alt-f", run: formatCode }]),
  ];
}

/** The window, without the header that would cover a tooltip. */
function tooltipSpace(): Rect {
  const { clientWidth, clientHeight } = document.documentElement;
  const top = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  return { top, left: 4, right: clientWidth - 4, bottom: clientHeight };
}

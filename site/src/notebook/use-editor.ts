import type { EditorView } from "@codemirror/view";
import { signal, type Signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { mountEditor, type EditorOptions } from "./editor";

interface Mounted {
  /** For the element that the editor goes in. */
  parent: RefObject<HTMLDivElement>;
  view: RefObject<EditorView>;
  remark: Signal<string | undefined>;
}

/** Mounts an editor once. It lasts as long as the page. */
export function useEditor(optionsOf: () => Omit<EditorOptions, "remark">): Mounted {
  const [parent, view] = [useRef<HTMLDivElement>(null), useRef<EditorView>(null)];
  const [remark] = useState(() => signal<string | undefined>(undefined));
  useLayoutEffect(() => {
    view.current = mountEditor(parent.current!, { ...optionsOf(), remark });
  }, []);
  return { parent, view, remark };
}

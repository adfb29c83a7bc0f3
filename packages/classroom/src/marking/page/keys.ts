// The marking page's keyboard shortcuts.
import type { MarkingStore } from "./store";

interface Shortcut {
  does: string;
  action: (store: MarkingStore, id: string) => unknown;
}

const focusOn = (selector: string): void => document.querySelector<HTMLElement>(selector)?.focus();

export const SHORTCUTS = new Map<string, Shortcut>([
  ["n", { does: "next unmarked", action: (store) => store.move("next unmarked") }],
  ["]", { does: "next", action: (store) => store.move("next") }],
  ["[", { does: "previous", action: (store) => store.move("previous") }],
  ["r", { does: "rubric", action: () => focusOn(".item input:enabled") }],
  ["c", { does: "code", action: () => focusOn('.line[tabindex="0"]') }],
  ["w", { does: "comment on the whole", action: (store, id) => store.startDraft({ id }) }],
  ["h", { does: "hide names", action: (store) => store.list.toggleNames() }],
]);

/** The shortcuts work everywhere but in a comment. A box for points has no use for letters. */
export function handleKey(store: MarkingStore, event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  // Some keyboards need AltGr for a bracket, and Windows reports that as Ctrl with Alt.
  const isChord = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
  if (isChord || target.closest(".editor")) return;

  // The list keeps the focus after a choice, where any letter or digit would choose someone else.
  if (target.matches("select") && /^\S$/u.test(event.key)) event.preventDefault();

  const shortcut = SHORTCUTS.get(event.key);
  const shown = store.shown.value;
  if (!shortcut || !shown) return;
  event.preventDefault();
  shortcut.action(store, shown.id);
}

// The parts of a lesson's HTML that the notebook draws into. astro/pages/[lesson].astro has them.

export function pageElement(id: "notebook" | "floating" | "leaving"): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`This page has no element with the id "${id}".`);
  return element;
}

/** Null for a cell that the lesson does not show. */
export function cellElement(name: string): HTMLElement | null {
  return document.querySelector(`[data-cell="${name}"]`);
}

// Questions about a page's snapshot.
import type { PageElement } from "@gridbook/sandbox";

export const childElementsOf = ({ children }: PageElement): PageElement[] =>
  children.filter((child) => typeof child !== "string");

/** It and all inside it, in the page's order. */
export const elementsIn = (element: PageElement): PageElement[] => [
  element,
  ...childElementsOf(element).flatMap(elementsIn),
];

export const textIn = (node: PageElement | string): string =>
  typeof node === "string" ? node : node.children.map(textIn).join("");

/** Such as `<li class="done">`. */
export function shortTagOf({ tag, attributes }: PageElement): string {
  const name = ["id", "aria-label", "class", "name", "type"].find((each) => attributes[each]);
  return name ? `<${tag} ${name}="${attributes[name]}">` : `<${tag}>`;
}

/** The elements that are new or have changed. One that has only gained elements is not among them. */
export function changesBetween(before: PageElement | undefined, now: PageElement): PageElement[] {
  if (before?.id !== now.id) return [];
  const earlier = new Map(elementsIn(before).map((element) => [element.id, element]));
  const ownPartOf = ({ attributes, children }: PageElement): string =>
    JSON.stringify([attributes, children.filter((child) => typeof child === "string")]);

  function changesIn(element: PageElement): PageElement[] {
    const old = earlier.get(element.id);
    if (!old) return [element];
    const children = childElementsOf(element);
    const kept = children.filter(({ id }) => childElementsOf(old).some((each) => each.id === id));
    const hasLost = kept.length < childElementsOf(old).length;
    const hasChanged = hasLost || ownPartOf(old) !== ownPartOf(element);
    return [...(hasChanged ? [element] : []), ...children.flatMap(changesIn)];
  }
  return changesIn(now);
}

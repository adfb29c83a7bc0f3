// Makes the frame's elements match a page from the sandbox. It changes as little as it can, so that
// the focus, a caret and a CSS transition all carry on.
import type { PageElement } from "@gridbook/sandbox";

const SVG = "http://www.w3.org/2000/svg";

let elements = new Map<number, Element>();
const ids = new WeakMap<Node, number>();

export const idOf = (node: Node): number | undefined => ids.get(node);
export const elementWith = (id?: number): Element | undefined => elements.get(id ?? -1);

/** Without `setsValues`, fields keep what is in them, since more has been typed than the page knows of. */
export function drawBody(body: PageElement, isNew: boolean, setsValues: boolean): void {
  const earlier = isNew ? new Map<number, Element>() : elements;
  elements = new Map();

  function create({ id, tag }: PageElement, parent: Element): Element {
    const known = earlier.get(id);
    if (known?.localName === tag) return known;
    const isSvg = tag === "svg" || parent.namespaceURI === SVG;
    return isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  }

  function draw(element: Element, node: PageElement): Element {
    elements.set(node.id, element);
    ids.set(element, node.id);
    setAttributes(element, node.attributes);
    const children = node.children.map((child) =>
      typeof child === "string" ? child : draw(create(child, element), child),
    );
    setChildren(element, children);
    if (setsValues) setValue(element, node);
    return element;
  }
  draw(document.body, body);
}

function setAttributes(element: Element, attributes: PageElement["attributes"]): void {
  for (const name of element.getAttributeNames())
    if (!Object.hasOwn(attributes, name)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes))
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function setChildren(parent: Element, children: (Element | string)[]): void {
  const kept = new Set<unknown>(children);
  for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of children) {
    // To move an element would take the focus from it, so the text before it gives way.
    while (typeof child !== "string" && next instanceof Text) next = removing(next);
    if (typeof child === "string" && next instanceof Text) {
      if (next.data !== child) next.data = child;
      next = next.nextSibling;
    } else if (child === next) {
      next = next.nextSibling;
    } else {
      parent.insertBefore(typeof child === "string" ? new Text(child) : child, next);
    }
  }
  while (next) next = removing(next);
}

/** Gives the node that came after it. */
function removing(node: ChildNode): ChildNode | null {
  const { nextSibling } = node;
  node.remove();
  return nextSibling;
}

function setValue(element: Element, { attributes, children }: PageElement): void {
  const write = (field: { value: string }, value: string): void => {
    if (field.value !== value) field.value = value;
  };
  if (element instanceof HTMLOptionElement) element.selected = "selected" in attributes;
  if (element instanceof HTMLTextAreaElement) write(element, children.join(""));
  if (!(element instanceof HTMLInputElement) || element.type === "file") return;
  if (/checkbox|radio/.test(element.type)) element.checked = "checked" in attributes;
  // What is half typed in a number or a date has no value yet, and must not be cleared.
  else if (!element.validity.badInput && !/submit|reset/.test(element.type))
    write(element, attributes.value ?? "");
}

// Writes a page as plain data, and names its elements.
import type { PageElement, PageSnapshot } from "../page";
import { idl, type Impl } from "../vendor/jsdom";

const ELEMENT = 1;
const TEXT = 3;
const DOCUMENT = 9;

/** What comes after this many nodes, or lies deeper than this, is left out. */
const MAX_NODES = 5000;
const MAX_DEPTH = 100;
const MAX_TEXT = 20_000;
const MAX_NAME = 40;

const ids = new WeakMap<Impl, number>();
let lastId = 0;
/** The elements of the latest snapshot, by their ids. */
const shown = new Map<number, Impl>();

export function idOf(node: Impl): number {
  if (!ids.has(node)) ids.set(node, ++lastId);
  return ids.get(node) as number;
}

export function elementWith(id: number): HTMLElement | undefined {
  return shown.has(id) ? idl.wrapperForImpl(shown.get(id)) : undefined;
}

/** Of the whole page that `node` is in, or of all that it is part of if it is in none. */
export function snapshotOf(node: Node): PageSnapshot | undefined {
  const asked = idl.implForWrapper(node);
  let top = asked;
  while (top.parentNode) top = top.parentNode;
  const document = top.nodeType === DOCUMENT ? idl.wrapperForImpl<Document>(top) : undefined;
  if (document && !document.documentElement) return undefined;

  shown.clear();
  const budget = { nodes: MAX_NODES };
  const root = copy(document ? idl.implForWrapper(document.documentElement) : top, budget, 0);
  const active = document?.activeElement;
  return {
    root,
    size: MAX_NODES - budget.nodes,
    target: asked.nodeType === ELEMENT ? idOf(asked) : undefined,
    focus: active && active !== document.body ? idOf(idl.implForWrapper(active)) : undefined,
  };
}

function copy(node: Impl, budget: { nodes: number }, depth: number): PageElement {
  const children: PageElement["children"] = [];
  let child = depth < MAX_DEPTH ? node.firstChild : null;
  for (; child && budget.nodes-- > 0; child = child.nextSibling) {
    if (child.nodeType === ELEMENT) children.push(copy(child, budget, depth + 1));
    else if (child.nodeType === TEXT) children.push(child.data.slice(0, MAX_TEXT));
  }
  const id = idOf(node);
  shown.set(id, node);
  // A fragment has no name.
  if (node.nodeType !== ELEMENT) return { id, tag: "div", attributes: {}, children };
  const tag = node.localName;
  const content = tag === "textarea" ? [node.value] : children;
  return { id, tag, attributes: attributesOf(node), children: content };
}

function attributesOf(element: Impl): PageElement["attributes"] {
  const attributes: PageElement["attributes"] = {};
  for (const { _qualifiedName: name, _value: value } of element._attributeList)
    attributes[name] = value.slice(0, MAX_TEXT);

  function setFlag(name: string, isSet: boolean): void {
    if (isSet) attributes[name] = "";
    else delete attributes[name];
  }
  if (element.localName === "option") setFlag("selected", element.selected);
  if (element.localName !== "input") return attributes;
  if (/^(checkbox|radio)$/i.test(attributes.type)) setFlag("checked", element.checked);
  else if (element.value || "value" in attributes) attributes.value = element.value;
  return attributes;
}

/** Such as `<li id="first" class="done">`. */
export function startTagOf(element: Element): string {
  const shownAttribute = ["id", "aria-label", "class", "name", "type"].find((name) =>
    element.getAttribute(name),
  );
  const detail = shownAttribute && ` ${shownAttribute}="${element.getAttribute(shownAttribute)}"`;
  return `<${element.localName}${detail ?? ""}>`;
}

/** What a person would call it: its label or its own short text, and failing those its tag. */
export function nameOf(element: Element): string {
  const isField = /^(input|select|textarea)$/.test(element.localName);
  const { labels, type, value } = element as HTMLInputElement;
  const candidates = [
    element.getAttribute("aria-label"),
    isField ? labels?.[0]?.textContent : element.textContent,
    isField && /^(button|submit|reset)$/.test(type) ? value : undefined,
    element.getAttribute("placeholder"),
  ];
  const name = candidates
    .map((each) => each?.trim().replace(/\s+/g, " "))
    .find((each) => each && each.length <= MAX_NAME);
  return name ? `"${name}"` : startTagOf(element);
}

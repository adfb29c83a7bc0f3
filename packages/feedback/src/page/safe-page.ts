// Makes a student's page safe to show: nothing in it runs, fetches or leads away. Every frame that
// shows one also has a sandbox and a content policy, so this is one of two guards.
import type { PageElement } from "@gridbook/sandbox";
import { resolvePath } from "@gridbook/source";
import { childElementsOf, elementsIn, textIn } from "./tree";

/** The text of each style sheet that a page may link to, by its path from the assignment's folder. */
export type StyleSheets = Record<string, string>;

export interface SafePage {
  /** All its style sheets, in order. */
  css: string;
  body: PageElement;
}

const namesIn = (text: string): Set<string> => new Set(text.split(/\s+/));

const KEPT =
  namesIn(`a abbr address article aside b blockquote body br button canvas caption cite code col
  colgroup dd del details dfn dialog div dl dt em fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6
  header hgroup hr i img input ins kbd label legend li main mark menu meter nav ol optgroup option output p
  pre progress q s samp section select small span strong sub summary sup table tbody td textarea tfoot th
  thead time tr u ul var circle ellipse g line path polygon polyline rect svg text`);

/** These go with all that is in them. Any other element that is not kept becomes a span. */
const DROPPED = namesIn("base head link meta noscript script style template title");

export const VOID = namesIn("base br col hr img input link meta source");

const SAFE_NAME = /^(?!on|data-gridbook)[a-z][\w-]*$/i;
const LEADS_AWAY = namesIn(
  "action autofocus background data formaction href is nonce ping poster src srcdoc srcset target",
);

/** Only what is inline, so that a page's CSS can fetch nothing either. */
export const CONTENT_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'none'; base-uri 'none'";

/** A link has lost its address, and with that its looks. */
export const BASE_CSS = `:where(html){background:#fff;color:#000}
:where([data-gridbook-link]){color:#00e;text-decoration:underline;cursor:pointer}
[data-gridbook-lit]{outline:3px solid #d6336c!important;outline-offset:2px!important}`;

export function safePageOf(root: PageElement, sheets: StyleSheets): SafePage {
  const body = root.tag === "html" ? childElementsOf(root).find(({ tag }) => tag === "body") : root;
  const [safe] = body ? safeNodesOf(body) : [];
  const isBody = typeof safe === "object" && safe.tag === "body";
  return {
    css: elementsIn(root)
      .flatMap((element) => cssOf(element, sheets) ?? [])
      .join("\n"),
    body: isBody ? safe : { id: 0, tag: "body", attributes: {}, children: safe ? [safe] : [] },
  };
}

/** A test may put a page's HTML anywhere, so a link is matched by how its path ends. */
function cssOf(element: PageElement, sheets: StyleSheets): string | undefined {
  const { tag, attributes } = element;
  if (tag === "style") return textIn(element);
  if (tag !== "link" || attributes.rel?.toLowerCase() !== "stylesheet") return undefined;
  const ending = resolvePath("./page", `./${attributes.href}`)
    .slice(1)
    .replace(/[?#].*/, "");
  const paths = Object.keys(sheets).filter((path) => `/${path}`.endsWith(ending));
  return sheets[paths.sort((a, b) => a.length - b.length)[0]];
}

function safeNodesOf(node: PageElement | string): (PageElement | string)[] {
  if (typeof node === "string") return [node];
  const { id, tag, attributes, children } = node;
  if (DROPPED.has(tag)) return [];
  const kept = Object.entries(attributes).filter(([name, value]) =>
    name === "src" && tag === "img"
      ? String(value).startsWith("data:image/")
      : SAFE_NAME.test(name) && !LEADS_AWAY.has(name.toLowerCase()),
  );
  if (tag === "a" && "href" in attributes)
    kept.push(["data-gridbook-link", ""], ["role", "link"], ["tabindex", "0"]);
  const safe = {
    id: Number(id),
    tag: KEPT.has(tag) ? tag : "span",
    attributes: Object.fromEntries(kept.map(([name, value]) => [name, String(value)])),
    children: children.flatMap(safeNodesOf),
  };
  return [safe];
}

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A whole document, in which the elements with the `lit` ids are outlined. */
export function htmlOf({ css, body }: SafePage, lit: (number | undefined)[] = []): string {
  function write(node: PageElement | string): string {
    if (typeof node === "string") return escaped(node);
    const attributes = Object.entries(node.attributes).map(
      ([name, value]) => ` ${name}="${escaped(value)}"`,
    );
    if (lit.includes(node.id)) attributes.push(" data-gridbook-lit");
    const start = `<${node.tag}${attributes.join("")}>`;
    return VOID.has(node.tag)
      ? start
      : `${start}${node.children.map(write).join("")}</${node.tag}>`;
  }
  const policy = `<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">`;
  const style = `<style>${BASE_CSS}\n${css.replaceAll("<", "\\3c ")}</style>`;
  return `<!doctype html><html lang="en"><head>${policy}<title>The page</title>${style}</head>${write(body)}</html>`;
}

// A page for a person to use. Here jsdom is made to act more as a browser does than as it does in a test.
import type { PageInput } from "../page";
import { idl, type Impl, insides, type RawWindow, reportException } from "../vendor/jsdom";
import { around, stackNow } from "./hooks";
import { host } from "./host";
import { JSDOM, readAddress } from "./jsdom";
import { elementWith } from "./snapshot";
import { pathOf, PREVIEW_ROOT } from "./windows";

const CLASSIC = /^((text|application)\/javascript)?$/i;

export let isPreview = false;

const notice = (text: string): void => host.note({ type: "notice", text, stack: stackNow() });

/** `file` is the page's path in the assignment. A sandbox has only one preview. */
export function openPreview(file: string): void {
  isPreview = true;
  const deferred = runScriptsInOrder();
  const url = `${PREVIEW_ROOT}/${encodeURI(file)}`;
  new JSDOM(readAddress(url), {
    url,
    runScripts: "dangerously",
    resources: "usable",
    pretendToBeVisual: true,
    beforeParse: addBrowserHabits,
  });
  deferred.runAll();
}

/** jsdom reads a whole page before it runs any script from a file, and it skips modules. */
function runScriptsInOrder(): { runAll: () => void } {
  let waiting: (() => void)[] | undefined = [];
  const started = new WeakSet<Impl>();
  around(insides.script, "_eval", (impl: Impl) => {
    const script = idl.wrapperForImpl<HTMLScriptElement>(impl);
    const isModule = script.type === "module";
    if (started.has(impl) || !script.isConnected || !(isModule || CLASSIC.test(script.type)))
      return;
    started.add(impl);
    const run = (): void => runScript(script, isModule, impl._globalObject);
    const isLate = script.src && (script.hasAttribute("defer") || script.hasAttribute("async"));
    if (waiting && (isModule || isLate)) waiting.push(run);
    else run();
  });
  return {
    runAll(): void {
      const all = waiting ?? [];
      waiting = undefined;
      for (const run of all) run();
    },
  };
}

function runScript({ src, text }: HTMLScriptElement, isModule: boolean, window: RawWindow): void {
  let code: string;
  try {
    code = src ? readAddress(src) : text;
  } catch (error) {
    return notice((error as Error).message);
  }
  try {
    host.runScript(code, isModule ? "module" : "classic", pathOf(src || window.document.URL));
  } catch (error) {
    reportException(window, error);
  }
}

function addBrowserHabits(window: RawWindow): void {
  window.alert = (text = ""): void => notice(`An alert says: ${text}`);
  window.confirm = (text = ""): true => {
    notice(`A question was answered with OK: ${text}`);
    return true;
  };
  Object.defineProperty(Reflect.get(window, "_globalObject"), "prompt", {
    value(text = ""): null {
      notice(`A prompt was cancelled, since a preview cannot ask: ${text}`);
      return null;
    },
  });
  Object.defineProperty(window.HTMLElement.prototype, "innerText", {
    ...Object.getOwnPropertyDescriptor(window.Node.prototype, "textContent"),
  });
}

/** Does in the sandbox's page what a person has done in its picture. */
export function act({ target, type, value, init }: PageInput, window: RawWindow): void {
  const element = elementWith(target);
  if (!element) return;
  const options = { ...init, bubbles: true, cancelable: true, composed: true };
  if (value !== undefined) Reflect.set(element, "value", value);

  if (type === "focusin") element.focus();
  else if (type === "focusout") element.blur();
  else if (type === "submit") (element as HTMLFormElement).requestSubmit();
  else if (type.startsWith("key")) element.dispatchEvent(new window.KeyboardEvent(type, options));
  else if (/^(mouse|.*click)/.test(type)) actWithMouse(element, type, options, window);
  else element.dispatchEvent(new window.Event(type, options));
}

function actWithMouse(element: Element, type: string, init: EventInit, window: RawWindow): void {
  const bubbles = type !== "mouseenter" && type !== "mouseleave";
  const isUnstopped = element.dispatchEvent(new window.MouseEvent(type, { ...init, bubbles }));
  const address = element.closest("a[href]")?.getAttribute("href");
  if (type === "click" && isUnstopped && address && !address.startsWith("#"))
    notice(`A browser would now leave this page for ${address}.`);
}

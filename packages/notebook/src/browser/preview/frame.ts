// The only script in a preview's frame. It draws the page that the sandbox has, and tells of what a
// person does to it. Student code never runs here.
import type { PageInput } from "@gridbook/sandbox";
import { drawBody, elementWith, idOf } from "./draw";
import type { FromFrame, ToFrame } from "./messages";

const FORWARDED = `click dblclick mousedown mouseup mouseover mouseout mouseenter mouseleave
  keydown keypress keyup input change submit focusin focusout`.split(/\s+/);

const DETAILS = `key code keyCode which charCode repeat button clientX clientY
  altKey ctrlKey metaKey shiftKey`.split(/\s+/);

/** A click on one of these opens a picker or places a caret, which only the browser can do. */
const NATIVE =
  "select, option, textarea, input:not([type=checkbox], [type=radio], [type=submit], [type=reset], [type=button])";

const style = document.head.appendChild(document.createElement("style"));
let sent = 0;
let isDrawing = false;
let focus: number | undefined;

// This frame has no origin of its own to name its parent's by. It holds only the student's own page.
const send = (message: FromFrame): void => parent.postMessage(message, "*");

function forward(event: Event): void {
  const { type } = event;
  const element =
    event.target instanceof Element && idOf(event.target) ? event.target : document.body;
  if (type === "submit") event.preventDefault();
  if (type === "click" && !element.matches(NATIVE)) leaveClickToSandbox(event, element);

  const target = idOf(element);
  if (target === undefined || isDrawing) return;
  const details = DETAILS.flatMap((name) =>
    name in event ? [[name, Reflect.get(event, name)]] : [],
  );
  const hasValue = (type === "input" || type === "change") && element.matches(NATIVE);
  const value = hasValue ? (element as HTMLInputElement).value : undefined;
  const input: PageInput = { target, type, value, init: Object.fromEntries(details) };
  send({ number: ++sent, input });
}

/** The sandbox ticks the box or sends the form, unless student code stops it. */
function leaveClickToSandbox(event: Event, element: Element): void {
  event.preventDefault();
  element.closest("label")?.control?.focus();
  const button = element.closest<HTMLButtonElement>("button, input");
  if (button?.type === "submit" && !button.form?.noValidate) button.form?.reportValidity();
}

function show({ page, answers, isNew, focus: wanted }: ToFrame): void {
  const isCurrent = isNew || answers === sent;
  isDrawing = true;
  if (style.textContent !== page.css) style.textContent = page.css;
  drawBody(page.body, isNew, isCurrent);
  // Student code may move the focus, but never take it from the editor.
  if (isCurrent && wanted !== focus && document.hasFocus())
    (elementWith(wanted) as HTMLElement | undefined)?.focus();
  if (isCurrent) focus = wanted;
  isDrawing = false;
}

for (const type of FORWARDED) document.addEventListener(type, forward, true);
// A link has lost its address, and with that its key.
document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target instanceof HTMLAnchorElement) target.click();
});
addEventListener("message", ({ source, data }) => source === parent && show(data));
send({ isReady: true });

// Notes what feedback needs to know of a page: what a test did to it, and where student code went astray.
import type { Lookup } from "../page";
import { STUDENT } from "../protocol";
import { idl, type Impl, insides } from "../vendor/jsdom";
import { afterSet, around, stackNow } from "./hooks";
import { host } from "./host";
import { idOf, nameOf } from "./snapshot";

/** By an event's type, what a person does to cause it. */
const VERBS: Record<string, string> = {
  click: "clicked",
  dblclick: "double-clicked",
  mouseover: "pointed at",
  submit: "submitted",
};

const LOOKUPS = [
  "querySelector",
  "querySelectorAll",
  "getElementsByClassName",
  "getElementsByTagName",
];

const MEASURES = {
  element: ["clientWidth", "clientHeight", "scrollWidth", "scrollHeight"],
  htmlElement: ["offsetWidth", "offsetHeight", "offsetLeft", "offsetTop"],
};

export const watched = {
  /** Rises with each change that jsdom's own count of versions misses. */
  changes: 0,
  /** While a page is being parsed, the lookups that have found nothing. */
  earlyMisses: undefined as { lookup: Lookup; stack: string; again: () => unknown }[] | undefined,
  /** Is told of each action too. */
  onAction: undefined as ((text: string, key?: string) => void) | undefined,
};

let dispatches = 0;

/** The stack, if student code is on it. */
function studentStack(): string | undefined {
  const stack = stackNow();
  return stack.includes(STUDENT) ? stack : undefined;
}

function noteAction(text: string, key?: string): void {
  host.note({ type: "action", text, key });
  watched.onAction?.(text, key);
}

export function watchPages(): void {
  watchEvents();
  watchFields();
  watchLookups();
  watchHandlers();
  watchUnsupported();
  around(insides.characterData, "replaceData", (_self, _args, run) => (watched.changes++, run()));
}

function watchEvents(): void {
  around(insides.eventTarget, "_dispatch", (target: Impl, [event]: [Impl], run) => {
    const wrapper = idl.wrapperForImpl<KeyboardEvent>(event);
    const action = dispatches === 0 && actionFor(wrapper, target);
    if (action && !studentStack()) noteAction(action);
    noteMissingHandlers(target, wrapper.type);
    dispatches++;
    try {
      return run();
    } finally {
      dispatches--;
      const { type, cancelable, defaultPrevented } = wrapper;
      if (type === "submit" && cancelable && !defaultPrevented) host.note({ type: "submitted" });
    }
  });
}

function actionFor({ type, key, which }: KeyboardEvent, target: Impl): string | undefined {
  const element = target.localName ? idl.wrapperForImpl(target) : undefined;
  // A letter that goes into a field is told of as typing.
  const isTyping = key?.length === 1 && /^(input|textarea)$/.test(target.localName);
  if (type === "keydown" && !isTyping) return `pressed ${key || `key ${which}`}`;
  if (!element || !Object.hasOwn(VERBS, type)) return undefined;
  return `${VERBS[type]} ${type === "submit" ? "the form" : nameOf(element)}`;
}

function watchFields(): void {
  function onValue(field: Impl): void {
    watched.changes++;
    if (dispatches > 0 || studentStack()) return;
    const [verb, place] = field.localName === "select" ? ["chose", "in"] : ["typed", "into"];
    const name = nameOf(idl.wrapperForImpl(field));
    const text = field.value ? `${verb} "${field.value}" ${place} ${name}` : `emptied ${name}`;
    noteAction(text, `${idOf(field)}`);
  }
  for (const field of [insides.input, insides.textArea, insides.select])
    afterSet(field, "value", onValue);
  afterSet(insides.input, "checked", () => watched.changes++);
  afterSet(insides.option, "selected", () => watched.changes++);
}

const isNothing = (found: unknown): boolean => !found || Reflect.get(found, "length") === 0;

/** The selector engine looks things up for itself too, and those are not the student's lookups. */
let lookups = 0;

function watchLookups(): void {
  const watch = (owner: object, method: string): void =>
    around(owner, method, (_self, [argument], run) => {
      let found: unknown;
      lookups++;
      try {
        found = run();
      } finally {
        lookups--;
      }
      // A form or a list of options has a length too.
      const isMiss = lookups === 0 && !(found as Impl)?.localName && isNothing(found);
      const stack = isMiss && studentStack();
      if (stack) noteMiss({ method, argument: String(argument) }, stack, run);
      return found;
    });
  for (const method of LOOKUPS) {
    watch(insides.document, method);
    watch(insides.element, method);
  }
  watch(insides.document, "getElementById");
}

function noteMiss(lookup: Lookup, stack: string, again: () => unknown): void {
  host.note({ type: "miss", lookup, stack });
  watched.earlyMisses?.push({ lookup, stack, again });
}

/** Runs the parser, and then tells of the lookups that only came too early. */
export function whileParsing<T>(parse: () => T): T {
  const outer = watched.earlyMisses;
  const misses: NonNullable<typeof outer> = [];
  watched.earlyMisses = misses;
  try {
    return parse();
  } finally {
    watched.earlyMisses = outer;
    for (const { lookup, stack, again } of misses) {
      const found = again();
      if ((found as Impl)?.localName || !isNothing(found))
        host.note({ type: "miss", lookup, stack, wasEarly: true });
    }
  }
}

/** By each target, the events for which student code gave it no handler, with where it did so. */
const unhandled = new WeakMap<Impl, Map<string, string>>();

function watchHandlers(): void {
  function onHandler(
    target: Impl,
    [event, handler]: [string, unknown],
    run: () => unknown,
  ): unknown {
    const stack = !handler && studentStack();
    if (stack) unhandled.set(target, (unhandled.get(target) ?? new Map()).set(event, stack));
    return run();
  }
  around(insides.eventTarget, "addEventListener", onHandler);
  around(insides.htmlElement, "_setEventHandlerFor", onHandler);
}

/** Only when its event comes does a missing handler bear on what is being tried. */
function noteMissingHandlers(target: Impl, event: string): void {
  const path = [idl.implForWrapper(target._globalObject)];
  for (let each: Impl | null = target; each; each = each.parentNode) path.push(each);
  for (const each of path) {
    const stack = unhandled.get(each)?.get(event);
    if (stack) host.note({ type: "no-handler", event, stack });
  }
}

function watchUnsupported(): void {
  const note = (name: string): void =>
    host.note({ type: "unsupported", name, stack: studentStack() });
  const watchMethod = (owner: object, name: string): void =>
    around(owner, name, (_self, _args, run) => (note(name), run()));
  watchMethod(insides.canvas, "getContext");
  watchMethod(insides.element, "getBoundingClientRect");
  for (const kind of ["element", "htmlElement"] as const) {
    for (const name of MEASURES[kind])
      Object.defineProperty(insides[kind], name, { get: () => (note(name), 0), set() {} });
  }
}

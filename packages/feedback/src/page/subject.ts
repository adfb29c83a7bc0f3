// Works out which part of a page a test was looking at, from what it last read of the DOM.
import { say, type Words } from "@gridbook/common";
import type { PageAccess, PageLog } from "@gridbook/grader/front-end";
import { remoteName } from "@gridbook/sandbox";
import { brief } from "../describe/brief";
import { alternativeTo, isLookup, selectorOf } from "./lookups";

/** A value, as the way to it from the nearest element or from the page. */
export interface Route {
  element?: unknown;
  /** The element's start tag, or "the page". */
  place: string;
  accesses: PageAccess[];
}

const MAX_ACCESSES = 4;

export function routeTo(last: PageAccess, log: PageLog): Route {
  const accesses = [last];
  for (;;) {
    const { owner, key, args } = accesses[0];
    const element = key === "getComputedStyle" ? args?.[0] : owner;
    const label = log.labelOf(element);
    if (label) return { element, place: label, accesses };
    const isTop = /^(Document|Window)$/.test(remoteName(owner) ?? "");
    const earlier = isTop || accesses.length === MAX_ACCESSES ? undefined : log.originOf(owner);
    if (!earlier) return { place: "the page", accesses };
    accesses.unshift(earlier);
  }
}

/**
 * The read that gave `actual`. It is the test's last, or the one before if the last gave what
 * `actual` is compared with. A value that the test has worked out from a read has none.
 */
export function accessBehind(
  actual: unknown,
  expected: unknown[],
  { recent }: PageLog,
): PageAccess | undefined {
  const reads = recent.filter(({ value }) => remoteName(value) === undefined || value === actual);
  const [before, last] = [undefined, ...reads].slice(-2);
  if (last && Object.is(last.value, actual)) return last;
  const isOperand = last && expected.includes(last.value);
  return isOperand && before && Object.is(before.value, actual) ? before : undefined;
}

const codeOf = ({ key, args }: PageAccess): string => {
  if (args) return `.${key}(${args.map((arg) => brief(arg)).join(", ")})`;
  return /^\d+$/.test(key) ? `[${key}]` : `.${key}`;
};

/** Such as `The text of <p id="moves">`. */
export function subjectOf({ place, accesses }: Route): string {
  const [first, second] = accesses;
  const [argument] = first.args ?? [];
  const path = accesses.map(({ key }) => key).join(".");
  if (/^(textContent|innerText)$/.test(path)) return `The text of ${place}`;
  if (first.key === "getComputedStyle" && second) {
    const property = second.args?.[0] ?? second.key.replace(/[A-Z]/g, "-$&").toLowerCase();
    return `The ${property} of ${place}`;
  }
  if (path === "getAttribute") return `The ${argument} attribute of ${place}`;
  if (/^(children.length|childElementCount)$/.test(path))
    return `The number of elements in ${place}`;
  if (isLookup(first.key) && second?.key === "length") {
    const selector = selectorOf({ method: first.key, argument: String(argument) });
    return `The number of elements in ${place} that match ${brief(selector)}`;
  }
  return `In ${place}, ${accesses.map(codeOf).join("").slice(1)}`;
}

/** For the answer to `classList.contains`, which reads badly as a value. */
export function describeClassTest({ place, accesses }: Route): string | undefined {
  const [list, test] = accesses;
  if (list.key !== "classList" || test?.key !== "contains") return undefined;
  const name = brief(test.args?.[0]);
  return test.value
    ? `${place} has the class ${name}, and should not.`
    : `${place} should have the class ${name}, and does not.`;
}

/** Undefined unless the route ends in a search that found nothing. */
export function describeMiss({ element, place, accesses }: Route, log: PageLog): Words | undefined {
  const { key, args = [], value } = accesses[0];
  if (!isLookup(key) || value !== null) return undefined;
  const lookup = { method: key, argument: String(args[0]) };
  const root = log.snapshot(element)?.root;
  const alternative = root && alternativeTo(lookup, root);
  return say`The test looks for ${{ code: selectorOf(lookup) }} in ${place}, and finds nothing.${alternative && say` ${alternative.words}`}`;
}

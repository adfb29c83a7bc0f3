// Says what a page has in the place of an element that was looked for, and not found.
import { code, listOf, nearest, say, type Words } from "@gridbook/common";
import type { Lookup, PageElement } from "@gridbook/sandbox";
import { elementsIn } from "./tree";

const MAX_LISTED = 6;

/** The sign that a selector puts before a name, for each method that takes a bare one. */
const SIGNS: Record<string, string> = {
  getElementById: "#",
  getElementsByClassName: ".",
  getElementsByTagName: "",
};

export const isLookup = (method: string): boolean =>
  method.startsWith("querySelector") || Object.hasOwn(SIGNS, method);

export const selectorOf = ({ method, argument }: Lookup): string =>
  (SIGNS[method] ?? "") + argument;

/** Each tag, id and class in the page, as a selector. */
function selectorsIn(root: PageElement): string[] {
  const all = elementsIn(root).flatMap(({ tag, attributes }) => [
    ...(attributes.id ? [`#${attributes.id}`] : []),
    ...(attributes.class?.match(/\S+/g) ?? []).map((name) => `.${name}`),
    tag,
  ]);
  return [...new Set(all)];
}

export interface Alternative {
  words: Words;
  /** Set if the page has that very name, so that only the sign or the case can be wrong. */
  isCertain?: boolean;
}

/** Undefined if the page has each part of the selector, or if that is too involved to take apart. */
export function alternativeTo(lookup: Lookup, root: PageElement): Alternative | undefined {
  const { method, argument } = lookup;
  const present = selectorsIn(root);
  if (SIGNS[method] && /^[#.]/.test(argument))
    return {
      words: say`${code(method)} takes only the name, with no ${code(argument[0])} before it.`,
      isCertain: true,
    };

  const parts = selectorOf(lookup)
    .replace(/\[.*?\]|:+[\w-]+(\(.*?\))?/g, "")
    .match(/[#.]?[\p{L}\p{M}\d_-]+/gu);
  const absent = parts?.find((part) => !present.includes(part));
  if (!absent) return undefined;
  const bare = (selector: string): string => selector.replace(/^[#.]/, "").toLowerCase();
  const namesake = present.find((each) => bare(each) === bare(absent));
  if (namesake) return { words: say`The page has ${describe(namesake)}.`, isCertain: true };

  const sign = /^[#.]/.exec(absent)?.[0];
  const ofKind = sign ? present.filter((each) => each.startsWith(sign)) : [];
  const near = nearest(absent, ofKind);
  if (near) return { words: say`The page has no ${code(absent)}. The nearest is ${code(near)}.` };
  if (ofKind.length === 0) return { words: say`The page has no ${code(absent)}.` };
  const listed = ofKind.slice(0, MAX_LISTED).map((each) => code(each));
  const rest = ofKind.length > MAX_LISTED ? [`${ofKind.length - MAX_LISTED} more`] : [];
  return { words: say`The page has no ${code(absent)}, only ${listOf([...listed, ...rest])}.` };
}

function describe(selector: string): Words {
  const kind = { "#": "the id", ".": "the class" }[selector[0]];
  if (!kind) return say`a ${code(`<${selector}>`)}, whose selector is just ${code(selector)}`;
  return say`${kind} ${code(selector.slice(1))}, whose selector is ${code(selector)}`;
}

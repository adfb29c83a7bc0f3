// What a file has for each export that an assignment asks of it.
import { nearest, say, type Message } from "@gridbook/common";
import type { AnyNode } from "acorn";
import { type Definition, isUntouched, methodsOf, paramsOf } from "./definitions";
import { GLOBAL_OBJECTS } from "./environment";
import { methodsIn } from "./methods";
import type { Parsed } from "./syntax/parse";
import { ANONYMOUS, kindOf, type Binding, type ModuleSurvey } from "./survey";
import { isClass, isFunction, keyOf, locationOf, walk } from "./tree";
import { MAIN, type Export } from "./units";

export interface Found extends Definition {
  binding?: Binding;
  /** Its function, class or value. In CommonJS that may be written where no variable holds it. */
  node?: AnyNode | null;
  /** Why it cannot be graded, if the text shows no such export. Running the file may still find one. */
  missing?: Message;
  /** For a class, by name. A field that holds a function is one too. */
  methods: Map<string, Definition>;
}

type SurveyedFile = ModuleSurvey & Parsed;

/** A default export goes by the name that it is declared with. */
export function exportsOf({ exports, bindings, isCommonJs }: SurveyedFile): Export[] {
  const all = new Map<string, Export>();
  for (const [exported, local] of exports) {
    const binding = bindings.get(local);
    if (!binding) continue;
    const name = exported === "default" && local !== ANONYMOUS ? local : exported;
    all.set(name, {
      name,
      file: binding.at.file,
      ...shapeOf(binding),
      // A flag that is not set is undefined, so that JSON leaves it out.
      isDefault: exported === "default" || undefined,
      isWhole: (exported === "default" && isCommonJs) || undefined,
      isProgram: name === MAIN || undefined,
    });
  }
  return [...all.values()];
}

/** A top-level declaration, as something that tests reach by its name. */
export function globalOf(binding: Binding): Export {
  return { name: binding.local, file: binding.at.file, isGlobal: true, ...shapeOf(binding) };
}

function shapeOf(binding: Binding): Pick<Export, "kind" | "methods"> {
  const methods = [...methodsOf(binding.value).keys()].filter((key) => key !== "constructor");
  return { kind: kindOf(binding), methods };
}

/** With no reference, the kind of an export is only a guess, and the student's declaration overrules it. */
export function asDeclared(wanted: Export, file?: SurveyedFile): Export {
  const exported = wanted.isGlobal ? undefined : file && exportedLocalOf(wanted, file);
  const binding = file?.bindings.get(exported ?? wanted.name);
  return binding && !wanted.isScript ? { ...wanted, ...shapeOf(binding) } : wanted;
}

const exportedLocalOf = ({ name, isDefault }: Export, file: SurveyedFile): string | undefined =>
  (isDefault ? file.exports.get("default") : undefined) ?? file.exports.get(name);

/** The exported classes that a class extends, the nearest first. */
export function basesOf({ found }: { found: Map<string, Found> }, name: string): string[] {
  const lineage = new Set([name]);
  for (const each of lineage) {
    const node = found.get(each)?.binding?.value;
    if (isClass(node) && node.superClass?.type === "Identifier") lineage.add(node.superClass.name);
  }
  return [...lineage].slice(1);
}

export const absent = (wanted: Export): Found => ({
  missing: whyMissing(wanted),
  untouched: false,
  methods: new Map(),
});

/** With `isOneOfMany`, messages name the file. */
export function findExports(
  file: SurveyedFile,
  wanted: Export[],
  isOneOfMany: boolean,
): [string, Found][] {
  const exportedLocal = (each: Export): string | undefined =>
    each.isGlobal ? each.name : exportedLocalOf(each, file);
  const declarationOf = (each: Export): Binding | undefined =>
    file.bindings.get(exportedLocal(each) ?? each.name);
  const claimed = new Set(wanted.map(declarationOf));
  const isOneMissing = wanted.filter((each) => !declarationOf(each)).length === 1;

  function locate(each: Export): { binding?: Binding; stored?: AnyNode } {
    const declared = declarationOf(each);
    if (declared) return { binding: declared };
    if (each.isGlobal && isAssigned(each.name, file)) return {};
    const stored = file.isCommonJs ? storedUnder(each.name, file) : undefined;
    if (stored?.type === "Identifier") return { binding: file.bindings.get(stored.name), stored };
    if (stored) return { stored };
    // A renamed function still serves its callers, so it is tracked under the name it should have.
    const unclaimed = [...file.bindings.values()].filter((binding) => !claimed.has(binding));
    const renamed = guessRenamed(each, unclaimed, file, isOneMissing);
    claimed.add(renamed);
    return { binding: renamed };
  }

  return wanted.map((each) => {
    const { binding, stored } = locate(each);
    const isDeclared = Boolean(exportedLocal(each) && declarationOf(each));
    const isExported = isDeclared || (each.isGlobal && isAssigned(each.name, file));
    const node = binding ? binding.value : stored;
    const methods = methodsOf(node);
    const found: Found = {
      binding,
      node,
      at: binding?.at ?? (stored && locationOf(stored)),
      missing: isExported ? undefined : whyMissing(each, binding, isOneOfMany, file.isCommonJs),
      params: isFunction(node) ? paramsOf(node.params) : undefined,
      untouched: isUntouched(node, methods),
      methods,
    };
    return [each.name, found];
  });
}

/** The declaration that the student most likely meant for an export that the file lacks. */
function guessRenamed(
  { name, kind }: Export,
  unclaimed: Binding[],
  file: SurveyedFile,
  isOneMissing: boolean,
): Binding | undefined {
  const candidates = unclaimed.filter((binding) => kindOf(binding) === kind);
  const exported = candidates.filter(({ local }) => file.exports.has(local));
  // If one function is missing and one is left over, that is it, whatever its name.
  if (kind === "function" && isOneMissing && exported.length === 1) return exported[0];
  const names = candidates.map(({ local }) => local);
  const likeliest = nearest(name, names);
  return candidates.find(({ local }) => local === likeliest);
}

/** Sloppy code makes a global by `total = 0`, and any code can by `window.total = 0`. */
function isAssigned(name: string, { tree }: SurveyedFile): boolean {
  let isFound = false;
  walk(tree, (node) => {
    if (node.type !== "AssignmentExpression") return;
    const { left } = node;
    if (left.type === "Identifier") isFound ||= left.name === name;
    if (left.type === "MemberExpression" && left.object.type === "Identifier")
      isFound ||= GLOBAL_OBJECTS.includes(left.object.name) && keyOf(left) === name;
  });
  return isFound;
}

/** What a file stores under a key, as in `api.sum = ...`, which it may go on to export. */
function storedUnder(name: string, { tree }: SurveyedFile): AnyNode | undefined {
  return methodsIn(tree).find((method) => method.name === name)?.value;
}

/** Tells the student how to supply an export. `binding` is what they seem to have meant for it. */
export function whyMissing(
  { name, kind, file, isWhole, isGlobal }: Export,
  binding?: Binding,
  isOneOfMany = false,
  isCommonJs = isWhole,
): Message {
  const nounForValue = isGlobal ? "variable" : "constant";
  const lack = `${isOneOfMany ? file : "The file"} has no ${kind === "value" ? nounForValue : kind} named ${name}.`;
  const assignment = `Add the line module.exports${isWhole ? "" : `.${name}`} = ${name}; at the end of ${isOneOfMany ? file : "the file"}.`;
  if (!binding && isGlobal)
    return { kind: "absent", words: say`${lack} Declare it outside every function.` };
  if (!binding) {
    const how = isCommonJs ? `. ${assignment}` : ", starting with the word export.";
    return { kind: "absent", words: say`${lack} Add it with the signature in the spec${how}` };
  }
  const { local, at } = binding;
  const how = isCommonJs ? assignment : say`Put the word export at the start of line ${at}.`;
  if (local === name) {
    const words = say`${name} is not exported, so the grader cannot call it. ${how}`;
    return { kind: "not exported", words };
  }
  const words = say`${lack} If ${local} on line ${at} is meant, rename it: names must match exactly.`;
  return { kind: "misnamed", words };
}

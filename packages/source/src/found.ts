// What a file has for each export that an assignment asks of it.
import { groupBy, nearest, say, type Location, type Message } from "@gridbook/common";
import type { AnyNode, Class, Identifier } from "acorn";
import { methodsIn } from "./methods";
import type { Parsed } from "./syntax/parse";
import { ANONYMOUS, kindOf, type Binding, type ModuleSurvey } from "./survey";
import { isClass, isFunction, locationOf, walk } from "./tree";
import { MAIN, PLACEHOLDER, type Export } from "./units";

/** How a function, a class or a method is written. */
export interface Definition {
  at?: Location;
  /** Whether it is as in the starter file. */
  untouched: boolean;
  params?: string[];
  isStatic?: boolean;
  isGetter?: boolean;
  /** For a method that a field of the same name hides: each mention of that field, the one that makes it first. */
  hiddenBy?: AnyNode[];
}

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
    const methods = [...methodsOf(binding.value).keys()].filter((key) => key !== "constructor");
    const marks = {
      isDefault: exported === "default" || undefined,
      isWhole: (exported === "default" && isCommonJs) || undefined,
      isProgram: name === MAIN || undefined,
    };
    all.set(name, { name, file: binding.at.file, kind: kindOf(binding), ...marks, methods });
  }
  return [...all.values()];
}

/** The exported classes that a class extends, the nearest first. */
export function basesOf({ found }: { found: Map<string, Found> }, name: string): string[] {
  const line = new Set([name]);
  for (const each of line) {
    const node = found.get(each)?.binding?.value;
    if (isClass(node) && node.superClass?.type === "Identifier") line.add(node.superClass.name);
  }
  return [...line].slice(1);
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
  const localOf = ({ name, isDefault }: Export): string | undefined =>
    (isDefault ? file.exports.get("default") : undefined) ?? file.exports.get(name);
  const own = (each: Export): Binding | undefined => file.bindings.get(localOf(each) ?? each.name);
  const taken = new Set(wanted.map(own));

  // A renamed function still serves its callers, so it is tracked under the name it should have.
  const claimRenamed = ({ name, kind }: Export): Binding | undefined => {
    const free = [...file.bindings.values()].filter(
      (each) => !taken.has(each) && kindOf(each) === kind,
    );
    const exported = free.filter((each) => file.exports.has(each.local));
    const isOnlyGap =
      kind === "function" &&
      wanted.filter((each) => !own(each)).length === 1 &&
      exported.length === 1;
    const local = nearest(
      name,
      free.map((each) => each.local),
    );
    const binding = isOnlyGap ? exported[0] : free.find((each) => each.local === local);
    if (binding) taken.add(binding);
    return binding;
  };

  return wanted.map((each) => {
    const stored = file.isCommonJs && !own(each) ? storedUnder(each.name, file) : undefined;
    const alias = stored?.type === "Identifier" ? file.bindings.get(stored.name) : undefined;
    const binding = own(each) ?? (stored ? alias : claimRenamed(each));
    const missing =
      localOf(each) && own(each)
        ? undefined
        : whyMissing(each, binding, isOneOfMany, file.isCommonJs);
    const value = binding ? binding.value : stored;
    const at = binding?.at ?? (stored && locationOf(stored));
    const methods = methodsOf(value);
    const untouched = isFunction(value)
      ? isPlaceholder(value.body)
      : isClass(value)
        ? methods.size > 0 && [...methods.values()].every((method) => method.untouched)
        : value?.type === "Identifier" && value.name === "undefined";
    const params = isFunction(value) ? paramsOf(value.params) : undefined;
    return [each.name, { binding, node: value, at, missing, params, untouched, methods }];
  });
}

/** What a file stores under a key, as in `api.sum = ...`, which it may go on to export. */
function storedUnder(name: string, { tree }: SurveyedFile): AnyNode | undefined {
  return methodsIn(tree).find((method) => method.name === name)?.value;
}

function methodsOf(node?: AnyNode | null): Found["methods"] {
  const methods: Found["methods"] = new Map();
  if (!isClass(node)) return methods;
  const fields = dataFieldsOf(node);
  for (const member of node.body.body) {
    if (
      member.type === "StaticBlock" ||
      !isFunction(member.value) ||
      member.key.type !== "Identifier" ||
      member.computed
    )
      continue;
    const { body, params } = member.value;
    const kind = "kind" in member && member.kind;
    // The starter's constructor may call super, and set its parameter properties.
    const isConstructor = kind === "constructor" && body.type === "BlockStatement";
    const untouched = isConstructor ? isPlaceholderThrow(body.body.at(-1)) : isPlaceholder(body);
    const twin = methods.get(member.key.name);
    methods.set(member.key.name, {
      at: twin?.at ?? locationOf(member),
      untouched: untouched && (twin?.untouched ?? true),
      params: paramsOf(params),
      isStatic: member.static,
      isGetter: twin?.isGetter || kind === "get",
      hiddenBy: kind === "method" && !member.static ? fields.get(member.key.name) : undefined,
    });
  }
  return methods;
}

/** By name, the mentions of each field that a class gives data to. A call's result may be a bound method. */
function dataFieldsOf(node: AnyNode & Class): Map<string, AnyNode[]> {
  const [made, mentioned]: Identifier[][] = [[], []];
  const isData = (value: AnyNode): boolean => !isFunction(value) && value.type !== "CallExpression";
  for (const member of node.body.body) {
    if (member.type === "StaticBlock" || member.static || member.computed) continue;
    if (member.key.type === "Identifier" && !isFunction(member.value)) made.push(member.key);
    walk(member, (each, parent) => {
      const isOwn = each.type === "MemberExpression" && each.object.type === "ThisExpression";
      if (!isOwn || each.computed || each.property.type !== "Identifier")
        return isClass(each) && "skip";
      if (parent?.type === "AssignmentExpression" && parent.left === each && isData(parent.right))
        made.push(each.property);
      else if (parent?.type !== "CallExpression" || parent.callee !== each)
        mentioned.push(each.property);
      return false;
    });
  }
  const names = new Set(made.map(({ name }) => name));
  return groupBy([...made, ...mentioned.filter(({ name }) => names.has(name))], ({ name }) => name);
}

export function whyMissing(
  { name, kind, file, isWhole }: Export,
  binding?: Binding,
  isOneOfMany = false,
  isCommonJs = isWhole,
): Message {
  const lack = `${isOneOfMany ? file : "The file"} has no ${kind === "value" ? "constant" : kind} named ${name}.`;
  const assignment = `Add the line module.exports${isWhole ? "" : `.${name}`} = ${name}; at the end of ${isOneOfMany ? file : "the file"}.`;
  if (!binding) {
    const how = isCommonJs ? `. ${assignment}` : ", starting with the word export.";
    return { kind: "absent", words: say`${lack} Add it with the signature in the spec${how}` };
  }
  const { local, at } = binding;
  const how = isCommonJs ? assignment : say`Put the word export at the start of line ${at}.`;
  const words =
    local === name
      ? say`${name} is not exported, so the grader cannot call it. ${how}`
      : say`${lack} If ${local} on line ${at} is meant, rename it: names must match exactly.`;
  return { kind: local === name ? "not exported" : "misnamed", words };
}

/** The names that a caller must supply, or undefined for a list that takes anything. */
function paramsOf(params: AnyNode[]): string[] | undefined {
  if (params.some((param) => param.type === "RestElement")) return undefined;
  return params.map((param) => {
    const target = param.type === "AssignmentPattern" ? param.left : param;
    return target.type === "Identifier" ? target.name : "…";
  });
}

function isPlaceholder(body: AnyNode): boolean {
  if (body.type !== "BlockStatement") return false;
  // A script's starter may require modules.
  const work = body.body.filter(
    (each) =>
      each.type !== "VariableDeclaration" ||
      !each.declarations.every(
        ({ init }) => Reflect.get(Reflect.get(init ?? {}, "callee") ?? {}, "name") === "require",
      ),
  );
  return work.length === 0 || (work.length === 1 && isPlaceholderThrow(work[0]));
}

function isPlaceholderThrow(node?: AnyNode): boolean {
  if (node?.type !== "ThrowStatement" || node.argument.type !== "NewExpression") return false;
  const [message] = node.argument.arguments;
  return message?.type === "Literal" && message.value === PLACEHOLDER;
}

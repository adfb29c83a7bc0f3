// What a file has for each part of an assignment.
import { nearest } from "@gridbook/common";
import type { AnyNode, Class } from "acorn";
import type { Part } from "./exports";
import { fieldsIn } from "./fields";
import { PLACEHOLDER } from "./placeholder";
import { ANONYMOUS, isFunction, type Binding, type Survey } from "./survey";

export interface Found {
  binding?: Binding;
  /** Why it cannot be graded, if it cannot. */
  missing?: string;
  /** Whether it is as in the starter file. */
  untouched: boolean;
  params?: string[];
  /** For a class, by name. */
  methods: Map<string, Method>;
}

export interface Method {
  line: number;
  fields: string[];
  untouched: boolean;
  params?: string[];
}

const isClass = (node?: AnyNode | null): node is AnyNode & Class =>
  node?.type === "ClassDeclaration" || node?.type === "ClassExpression";

const kindOf = ({ value }: Binding): Part["kind"] =>
  isClass(value) ? "class" : isFunction(value) ? "function" : "value";

/** Every export as a part. A default export goes by the name that it is declared with. */
export function exportedParts({ exports, bindings }: Survey): Part[] {
  const parts = new Map<string, Part>();
  for (const [exported, local] of exports) {
    const binding = bindings.get(local);
    if (!binding) continue;
    const name = exported === "default" && local !== ANONYMOUS ? local : exported;
    const methods = [...methodsOf(binding.value).keys()].filter((key) => key !== "constructor");
    const isDefault = exported === "default" || undefined;
    parts.set(name, { name, kind: kindOf(binding), isDefault, methods });
  }
  return [...parts.values()];
}

export function findParts(file: Survey, parts: Part[]): Map<string, Found> {
  const localOf = ({ name, isDefault }: Part): string | undefined =>
    (isDefault ? file.exports.get("default") : undefined) ?? file.exports.get(name);
  const own = (part: Part): Binding | undefined => file.bindings.get(localOf(part) ?? part.name);
  const taken = new Set(parts.map(own));

  // A renamed function still serves its callers, so it is tracked under the name it should have.
  const claimRenamed = ({ name, kind }: Part): Binding | undefined => {
    const free = [...file.bindings.values()].filter(
      (each) => !taken.has(each) && kindOf(each) === kind,
    );
    const exported = free.filter((each) => file.exports.has(each.local));
    const isOnlyGap =
      kind === "function" &&
      parts.filter((each) => !own(each)).length === 1 &&
      exported.length === 1;
    const local = nearest(
      name,
      free.map((each) => each.local),
    );
    const binding = isOnlyGap ? exported[0] : free.find((each) => each.local === local);
    if (binding) taken.add(binding);
    return binding;
  };

  return new Map(
    parts.map((part) => {
      const binding = own(part) ?? claimRenamed(part);
      const missing = localOf(part) && own(part) ? undefined : whyMissing(part, binding);
      const value = binding?.value;
      const methods = methodsOf(value);
      const untouched = isFunction(value)
        ? isPlaceholder(value.body)
        : isClass(value)
          ? methods.size > 0 && [...methods.values()].every((each) => each.untouched)
          : value?.type === "Identifier" && value.name === "undefined";
      const params = isFunction(value) ? paramsOf(value.params) : undefined;
      return [part.name, { binding, missing, params, untouched, methods }];
    }),
  );
}

function methodsOf(node?: AnyNode | null): Map<string, Method> {
  const methods = new Map<string, Method>();
  for (const member of isClass(node) ? node.body.body : []) {
    if (member.type !== "MethodDefinition" || member.key.type !== "Identifier" || member.computed)
      continue;
    const { body, params } = member.value;
    // The starter's constructor may call super, and set its parameter properties.
    const untouched =
      member.kind === "constructor" ? isPlaceholderThrow(body.body.at(-1)) : isPlaceholder(body);
    const twin = methods.get(member.key.name);
    methods.set(member.key.name, {
      line: twin?.line ?? member.loc!.start.line,
      untouched: untouched && (twin?.untouched ?? true),
      params: paramsOf(params),
      fields: [...(twin?.fields ?? []), ...fieldsIn(body)],
    });
  }
  return methods;
}

function whyMissing({ name, kind }: Part, binding?: Binding): string {
  const what = kind === "value" ? "constant" : kind;
  if (!binding) {
    return `The file has no ${what} named ${name}. Add it with the signature in the spec, starting with the word export.`;
  }
  return binding.local === name
    ? `${name} is not exported, so the grader cannot call it. Put the word export at the start of line ${binding.line}.`
    : `The file has no ${what} named ${name}. If ${binding.local} on line ${binding.line} is meant, rename it: names must match exactly.`;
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
  return body.body.length === 0 || (body.body.length === 1 && isPlaceholderThrow(body.body[0]));
}

function isPlaceholderThrow(node?: AnyNode): boolean {
  if (node?.type !== "ThrowStatement" || node.argument.type !== "NewExpression") return false;
  const [message] = node.argument.arguments;
  return message?.type === "Literal" && message.value === PLACEHOLDER;
}

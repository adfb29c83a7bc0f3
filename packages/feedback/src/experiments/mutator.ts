// Lists the mutants that are worth trying at each site. The survey has seen which types of value
// each site had, so only changes that keep the type are proposed.
import { ensured, groupBy } from "@gridbook/common";
import type { Case } from "@gridbook/grader/front-end";
import { Seen } from "@gridbook/sandbox";
import { type AnyNode, type Declaration, isFunction, type SourceFile } from "@gridbook/source";
import { LiteralGuesser } from "./literal-guesses";
import {
  codeAt,
  type CodeRange,
  isCondition,
  isStatement,
  type Mutant,
  type MutationSite,
  quotedRangeOf,
} from "./mutation-sites";
import { patternsLike, swapsFor } from "./swaps";
import { unreadIn } from "./unread";

/** A case, with the sites that its outcome may depend on. Those that `ran` are without the loading of the file. */
export type CoveredCase = Case & { sites: Set<MutationSite>; ran: Set<MutationSite> };

/** For each site that ran, the `Seen` bits of all the values that it had. */
export type SeenValues = Map<MutationSite, number>;

type NodeOf<Type extends AnyNode["type"]> = Extract<AnyNode, { type: Type }>;

/** Code for a whole site. It comes with a `part` if the student should be shown only that. */
type Rewrite = string | { code: string; part: CodeRange };

const MAX_MUTANTS = 400;
/** A mutant repeats the code that it keeps, so a longer site would cost too much to compile. */
const MAX_SITE_LENGTH = 1200;
/** How many other variables or fields are tried in the place of one. */
const MAX_NAMES = 3;

const COMPARISON = /^[<>=!]=?=?$|^in/;
const EQUALITY = /^[=!]=/;
const ORDER_MATTERS = /^[-/%]$/;

/**
 * The mutants of some sites. Those that few passing cases run come first, in case the effort runs out.
 */
export function mutantsFor(
  sites: MutationSite[],
  seen: SeenValues,
  cases: CoveredCase[],
): Mutant[] {
  const failing = cases.filter(({ failure }) => failure);
  const passing = cases.filter(({ failure }) => !failure);
  const mutator = new Mutator(seen, new LiteralGuesser(failing, sites[0]?.file.code));
  return sites
    .map((site) => ({ site, passes: passing.filter((each) => each.sites.has(site)).length }))
    .sort((a, b) => a.passes - b.passes)
    .flatMap(({ site }) => mutator.mutantsAt(site))
    .sort((a, b) => Number(a.addsCode ?? false) - Number(b.addsCode ?? false))
    .slice(0, MAX_MUTANTS);
}

class Mutator {
  private readonly unread = new Map<SourceFile, Declaration[]>();
  /** Types are sets of `Seen` bits. */
  private readonly nodeTypes = new Map<AnyNode, number>();
  private readonly variableTypes = new Map<Declaration, number>();
  /** The sites that read a field, such as `Config.ALIVE`, by the code before the dot. */
  private readonly fieldReads: Map<string, MutationSite[]>;

  constructor(
    seen: SeenValues,
    private readonly guesser: LiteralGuesser,
  ) {
    for (const [site, types] of seen) {
      this.nodeTypes.set(site.node, types);
      for (const variable of variablesHolding(site))
        this.variableTypes.set(variable, types | (this.variableTypes.get(variable) ?? 0));
    }
    const reads = [...seen.keys()].filter(
      ({ node }) => node.type === "MemberExpression" && !node.computed,
    );
    this.fieldReads = groupBy(reads, (site) => codeAt(site, Reflect.get(site.node, "object")));
  }

  mutantsAt(site: MutationSite): Mutant[] {
    if (isStatement(site)) return [{ site, code: "", part: site.node }];
    const original = codeAt(site);
    if (original.length > MAX_SITE_LENGTH) return [];

    const part = quotedRangeOf(site);
    const mutants: Mutant[] = this.byShape(site).map((rewrite) =>
      typeof rewrite === "string" ? { site, code: rewrite, part } : { site, ...rewrite },
    );
    for (const code of this.ofEmptyLine(site)) mutants.push({ site, code, part });
    if (isValueUsed(site)) {
      const addsCode = site.node.type !== "Literal" && !isCondition(site);
      for (const code of this.byUnreadName(site)) mutants.push({ site, code, part });
      for (const code of this.byType(site)) mutants.push({ site, code, part, addsCode });
    }

    const byCode = groupBy(mutants, ({ code }) => code);
    byCode.delete(original);
    return [...byCode.values()].map(([first]) => first);
  }

  /** No bit is set for a node that never ran. */
  private typesOf(node: AnyNode): number {
    return this.nodeTypes.get(node) ?? 0;
  }

  private hasType(node: AnyNode, types: number): boolean {
    return (this.typesOf(node) & types) !== 0;
  }

  /** A variable that nothing reads may belong here, and so may a helper that nothing calls. */
  private byUnreadName(site: MutationSite): string[] {
    return ensured(this.unread, site.file, () => unreadIn(site.file))
      .filter((declaration) => isInScope(declaration, site))
      .flatMap((declaration) => {
        const { name } = declaration.id;
        if (isFunction(declaration.value)) return [name + bracketed(site)];
        return this.hasType(site.node, this.variableTypes.get(declaration) ?? 0) ? [name] : [];
      });
  }

  /** What is often left undone to a value of this type: negating, rounding, trimming or copying. */
  private byType(site: MutationSite): string[] {
    const { node, parent } = site;
    const types = this.typesOf(node);
    const own = bracketed(site);
    if (types === Seen.boolean || isCondition(site))
      return node.type === "Literal" ? [`${!node.value}`] : ["true", "false", `!${own}`];
    if (/^(Assignment|Update)/.test(node.type)) return [];
    // A division gives NaN if there was nothing to count.
    const guarded = node.type === "BinaryExpression" && node.operator === "/" ? [`${own}||0`] : [];
    if (types & Seen.fraction) return [`Math.floor${own}`, `Math.round${own}`, ...guarded];
    if (types & Seen.number) {
      const offByOne = [`${own}+1`, `${own}-1`];
      const isSubtraction = node.type === "BinaryExpression" && node.operator === "-";
      return isSubtraction ? [...offByOne, `Math.abs${own}`] : [...offByOne, ...guarded];
    }
    if (!/^(Identifier|MemberExpression|CallExpression)$/.test(node.type)) return [];
    if (types === Seen.string)
      return [`Number${own}`, `${own}.trim()`, `${own}.toLowerCase()`, `${own}.toUpperCase()`];
    const isUsedWhole = parent.type !== "MemberExpression" || node.type === "CallExpression";
    if (types === Seen.array && isUsedWhole)
      return [`[...${own}]`, `[...${own}].reverse()`, `[...${own}].sort()`];
    return [];
  }

  /** Other ways to write this kind of expression. */
  private byShape(site: MutationSite): Rewrite[] {
    const { node } = site;
    switch (node.type) {
      case "BinaryExpression":
      case "LogicalExpression":
        return this.ofOperation(site, node);
      case "AssignmentExpression":
        return this.ofAssignment(site, node);
      case "UpdateExpression":
        return [codeAt(site).replace(node.operator, swapsFor(node.operator)[0])];
      case "UnaryExpression":
        if (node.operator === "+") return [`-${bracketed(site, node.argument)}`];
        return /^[-!~]$/.test(node.operator) ? [bracketed(site, node.argument)] : [];
      case "ArrayExpression":
        return ["[]"];
      case "CallExpression":
      case "NewExpression":
        return this.ofCall(site, node);
      case "MemberExpression":
        return this.ofMember(site, node);
      case "Identifier":
        return this.ofVariable(site, node);
      case "TemplateLiteral":
        return this.ofTemplate(site, node);
      case "Literal":
        return [...this.ofLiteral(node), ...this.ofAnswer(site)];
      default:
        return [];
    }
  }

  /** Another operator, one operand alone, or the operands the other way round. */
  private ofOperation(
    site: MutationSite,
    node: NodeOf<"BinaryExpression" | "LogicalExpression">,
  ): Rewrite[] {
    const { left, operator, right } = node;
    if (left.type === "PrivateIdentifier") return [];
    const joinsStrings = operator === "+" && this.hasType(node, Seen.string);
    const areNumbers = this.hasType(left, Seen.number) && this.hasType(right, Seen.number);
    const operators = joinsStrings ? [] : swapsFor(operator);
    if (areNumbers && EQUALITY.test(operator)) operators.push("<=", ">=");

    const leftCode = bracketed(site, left);
    const rightCode = bracketed(site, right);
    const rewrites: Rewrite[] = operators.map((other) => leftCode + other + rightCode);
    // The part to show is the operand that was dropped.
    if (!COMPARISON.test(operator))
      rewrites.push({ code: leftCode, part: right }, { code: rightCode, part: left });
    if (joinsStrings || ORDER_MATTERS.test(operator)) rewrites.push(exchanged(site, left, right));
    return rewrites;
  }

  private ofAssignment(site: MutationSite, node: NodeOf<"AssignmentExpression">): string[] {
    const { left, operator, right } = node;
    if (left.type.endsWith("Pattern")) return [];
    if (operator === "=" && !this.hasType(node, Seen.number | Seen.string)) return [];
    return swapsFor(operator).map((other) => codeAt(site, left) + other + bracketed(site, right));
  }

  /** A similar function, no call at all, or two neighbouring arguments the other way round. */
  private ofCall(site: MutationSite, node: NodeOf<"CallExpression" | "NewExpression">): string[] {
    const { callee } = node;
    const isMethod = callee.type === "MemberExpression";
    const args = node.arguments.filter(({ type }) => type !== "SpreadElement");
    const rewrites: string[] = [];

    const name = isMethod && !callee.computed ? callee.property : callee;
    if (name.type === "Identifier")
      for (const other of swapsFor(name.name)) rewrites.push(replaced(site, name, other));

    if (isValueUsed(site)) {
      const inputs: AnyNode[] = args.slice(0, 1);
      if (isMethod) inputs.unshift(callee.object);
      for (const input of inputs)
        if (this.hasType(input, this.typesOf(node))) rewrites.push(bracketed(site, input));
    }

    for (let index = 1; index < args.length; index++)
      if (this.hasType(args[index], this.typesOf(args[index - 1])))
        rewrites.push(exchanged(site, args[index - 1], args[index]));
    return rewrites;
  }

  /** `grid[c][r]` for `grid[r][c]`, or another field of the same object. */
  private ofMember(site: MutationSite, node: NodeOf<"MemberExpression">): string[] {
    const { object, property } = node;
    if (node.computed) {
      const hasTwoIndexes = object.type === "MemberExpression" && object.computed;
      return hasTwoIndexes ? [exchanged(site, object.property, property)] : [];
    }
    const fields = (this.fieldReads.get(codeAt(site, object)) ?? [])
      .filter((other) => this.typesOf(other.node) === this.typesOf(node))
      // A private name means something only inside its own class.
      .filter((other) => other.top === site.top)
      .map((other) => codeAt(other));
    // One more, since the site's own field may be among them.
    return [...new Set(fields)].slice(0, MAX_NAMES + 1);
  }

  /** Other variables of the same type, the latest declared first. */
  private ofVariable(site: MutationSite, node: NodeOf<"Identifier">): string[] {
    // Nobody writes `console` for a variable of their own.
    if (variablesHolding(site).length === 0) return [];
    return [...this.variableTypes]
      .filter(([variable, types]) => this.hasType(node, types) && isInScope(variable, site))
      .map(([{ id }]) => id)
      .filter(({ name }) => name !== node.name)
      .sort((a, b) => b.start - a.start)
      .slice(0, MAX_NAMES)
      .map(({ name }) => name);
  }

  private ofTemplate(site: MutationSite, node: NodeOf<"TemplateLiteral">): Rewrite[] {
    return node.quasis.flatMap((quasi) => {
      const { cooked, raw } = quasi.value;
      return this.guesser.textsFor(cooked ?? "").map((text) => {
        const code = replaced(site, quasi, `\${${JSON.stringify(text)}}`);
        if (!raw.includes("\n")) return { code, part: node };
        // In a text of several lines, point at the first character that differs.
        const differsAt = [...text].findIndex((character, index) => character !== raw[index]);
        const start = Math.min(quasi.start + (differsAt < 0 ? text.length : differsAt), quasi.end);
        return { code, part: { start, end: start } };
      });
    });
  }

  /** `println("")`, where a line is missing. Any other empty text could take the line only by luck. */
  private ofEmptyLine(site: MutationSite): string[] {
    const { missingLine } = this.guesser;
    const isEmptyLine = /^(println|console\.log)\((""|''|``)\)$/.test(codeAt(site, site.parent));
    return isEmptyLine && missingLine && site.node.type.endsWith("Literal")
      ? [JSON.stringify(missingLine)]
      : [];
  }

  /** `return 0`, where the case wants null. */
  private ofAnswer({ parent }: MutationSite): string[] {
    return parent.type === "ReturnStatement" ? this.guesser.answers : [];
  }

  private ofLiteral({ regex, value }: NodeOf<"Literal">): string[] {
    if (regex) return patternsLike(regex.pattern, regex.flags);
    if (typeof value === "string")
      return this.guesser.textsFor(value).map((text) => JSON.stringify(text));
    const guess = typeof value === "number" ? this.guesser.numberFor(value) : undefined;
    return guess === undefined ? [] : [`${guess}`];
  }
}

const isValueUsed = ({ parent }: MutationSite): boolean => parent.type !== "ExpressionStatement";

/** The variable that a site reads, and the one that it gives a first value to. */
function variablesHolding({ node, parent, file: { scopes } }: MutationSite): Declaration[] {
  const read = node.type === "Identifier" ? scopes.usesIn(node)[0]?.declarations[0] : undefined;
  const declared =
    parent.type === "VariableDeclarator" ? scopes.declaredIn(parent.id)[0] : undefined;
  return [read, declared].filter((variable) => variable !== undefined);
}

/** Whether the name could be used at the site, and would have its value by then. */
function isInScope(declaration: Declaration, { node, file }: MutationSite): boolean {
  const { scope, readyAt, id, kind } = declaration;
  const isInside =
    id.loc?.source === file.name && scope.start <= node.start && node.end <= scope.end;
  return isInside && (kind === "other" || readyAt <= node.start);
}

const bracketed = (site: MutationSite, part?: AnyNode): string => `(${codeAt(site, part)})`;

/** The site's code, with `text` in the place of one of its parts. */
function replaced({ file, node }: MutationSite, part: AnyNode, text: string): string {
  return file.code.slice(node.start, part.start) + text + file.code.slice(part.end, node.end);
}

/** The site's code, with two of its parts in each other's places. */
function exchanged(site: MutationSite, first: AnyNode, second: AnyNode): string {
  const { file, node } = site;
  const before = file.code.slice(node.start, first.start);
  const between = file.code.slice(first.end, second.start);
  const after = file.code.slice(second.end, node.end);
  return before + bracketed(site, second) + between + bracketed(site, first) + after;
}

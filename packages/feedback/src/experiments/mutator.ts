// The small changes that are worth trying at a spot, given what its values were.
import { ensured, groupBy, nearest } from "@gridbook/common";
import { Seen } from "@gridbook/sandbox";
import { type AnyNode, type Declaration, isFunction, type SourceFile } from "@gridbook/source";
import type { Trail } from "../report/report";
import { type Mutant, isStatement, type MutationSite, wholeOf } from "./mutation-sites";
import { unreadIn } from "./unread";

/** Any member of a family is tried in the place of another. */
const FAMILIES = [
  ...[
    "< <= > >=",
    "=== !==",
    "== !=",
    "+ - * / %",
    "* **",
    "&& ||",
    "?? || &&",
    "& | ^",
    "<< >>",
    "<<= >>=",
    "&= |=",
  ],
  ...["= += -=", "*= /= =", "++ --"],
  ...[
    "min max",
    "floor ceil round trunc",
    "some every",
    "push unshift",
    "pop shift",
    "slice splice",
  ],
  ...[
    "toUpperCase toLowerCase",
    "toLocaleUpperCase toLocaleLowerCase",
    "startsWith endsWith includes",
  ],
  ...["trim trimStart trimEnd", "padStart padEnd", "indexOf lastIndexOf", "find findIndex filter"],
  ...[
    "map filter flatMap forEach",
    "replace replaceAll",
    "keys values entries",
    "reduce reduceRight",
  ],
  ...["print println", "next nextInt nextLine", "hasNext hasNextInt hasNextLine"],
].map((family) => family.split(" "));

const kinOf = (word: string): string[] =>
  FAMILIES.filter((family) => family.includes(word))
    .flat()
    .filter((each) => each !== word);

/** What a pattern may have, and what is tried in its place. */
const PATTERN_SWAPS: [RegExp, (found: string) => string][] = [
  [
    /\\[dswDSW]/g,
    (found) => (found === found.toLowerCase() ? found.toUpperCase() : found.toLowerCase()),
  ],
  [/\[\^?/g, (found) => (found === "[" ? "[^" : "[")],
  [/(\]|\\[dsw]|(?<!\\)\.)(?![+*?{])/g, (found) => `${found}+`],
  [/^(?!\^)/g, () => "^"],
  [/(?<!\$)$/g, () => "$"],
];

/** A change repeats the code that it keeps, so a longer one would cost too much to compile. */
const MAX_LENGTH = 1200;
const MAX_NAMES = 3;

export const isTest = ({ node, parent }: MutationSite): boolean =>
  Reflect.get(parent, "test") === node && parent.type !== "SwitchCase";

const isInSight = (
  { scope, readyAt, id, kind }: Declaration,
  { node, file }: MutationSite,
): boolean =>
  id.loc!.source === file.name &&
  scope.start <= node.start &&
  node.end <= scope.end &&
  (kind === "other" || readyAt <= node.start);

export class Mutator {
  private readonly unread = new Map<SourceFile, Declaration[]>();
  private readonly byNode = new Map<AnyNode, number>();
  private readonly variables = new Map<Declaration, number>();
  /** The reads of fields and of constants such as `Config.ALIVE`, by the code before the dot. */
  private readonly fields: Map<string, MutationSite[]>;

  /** `seen` has the types of each spot that has run. `trails` and `words` are from the failing cases and their calls. */
  constructor(
    seen: Map<MutationSite, number>,
    private readonly trails: Trail[],
    private readonly words: string[],
  ) {
    for (const [spot, bits] of seen) {
      const types = bits & ~(Seen.truthy | Seen.falsy);
      this.byNode.set(spot.node, types);
      const { node, parent, file } = spot;
      const variable =
        (node.type === "Identifier" && file.scopes.usesIn(node)[0]?.declarations[0]) || undefined;
      const declared =
        parent.type === "VariableDeclarator" ? file.scopes.declaredIn(parent.id)[0] : undefined;
      for (const each of [variable, declared])
        if (each) this.variables.set(each, types | (this.variables.get(each) ?? 0));
    }
    const reads = [...seen.keys()].filter(
      ({ node }) => node.type === "MemberExpression" && !node.computed,
    );
    this.fields = groupBy(reads, (spot) => textOf(spot, Reflect.get(spot.node, "object")));
  }

  at(spot: MutationSite): Mutant[] {
    const { node } = spot;
    if (isStatement(spot)) return [{ spot, code: "", part: node }];
    const own = textOf(spot, node);
    if (own.length > MAX_LENGTH) return [];
    const whole = wholeOf(spot);
    const changes = [
      ...this.byShape(spot).map((way): Mutant =>
        typeof way === "string" ? { spot, code: way, part: whole } : { spot, ...way },
      ),
      ...this.byUnread(spot, `(${own})`).map((code) => ({ spot, code, part: whole })),
      ...this.byType(spot, `(${own})`).map((code) => ({
        spot,
        code,
        part: whole,
        isAdded: node.type !== "Literal" && !isTest(spot),
      })),
    ];
    const tried = new Set([own]);
    return changes.filter(({ code }) => tried.size < tried.add(code).size);
  }

  /** A variable that nothing reads may belong here, or a helper that nothing calls. */
  private byUnread(spot: MutationSite, own: string): string[] {
    if (spot.parent.type === "ExpressionStatement") return [];
    return ensured(this.unread, spot.file, () => unreadIn(spot.file))
      .filter((each) => isInSight(each, spot))
      .flatMap((each) => {
        if (isFunction(each.value)) return `${each.id.name}${own}`;
        const fits = (this.variables.get(each) ?? 0) & this.byNode.get(spot.node)!;
        return fits ? each.id.name : [];
      });
  }

  private byType(spot: MutationSite, own: string): string[] {
    const { node, parent } = spot;
    const types = this.byNode.get(spot.node)!;
    if (parent.type === "ExpressionStatement") return [];
    if (types === Seen.boolean || isTest(spot))
      return node.type === "Literal" ? [`${!node.value}`] : ["true", "false", `!${own}`];
    if (/^(Assignment|Update)/.test(node.type)) return [];
    if (types & Seen.fraction) return [`Math.floor${own}`, `Math.round${own}`];
    if (types & Seen.number)
      return [
        `${own}+1`,
        `${own}-1`,
        ...(node.type === "BinaryExpression" && node.operator === "-" ? [`Math.abs${own}`] : []),
      ];
    if (!/^(Identifier|MemberExpression|CallExpression)$/.test(node.type)) return [];
    if (types === Seen.string)
      return [
        `Number${own}`,
        ...["trim", "toLowerCase", "toUpperCase"].map((name) => `${own}.${name}()`),
      ];
    const isWhole = parent.type !== "MemberExpression" || node.type === "CallExpression";
    return types === Seen.array && isWhole
      ? [`[...${own}]`, `[...${own}].reverse()`, `[...${own}].sort()`]
      : [];
  }

  private byShape(spot: MutationSite): (string | Pick<Mutant, "code" | "part">)[] {
    const { node } = spot;
    const of = (part: AnyNode): string => `(${textOf(spot, part)})`;
    /** The node, with other texts in the places of some of its parts. */
    const having = (...swaps: [AnyNode, string][]): string =>
      swaps.reduceRight(
        (text, [{ start, end }, other]) =>
          text.slice(0, start - node.start) + other + text.slice(end - node.start),
        textOf(spot, node),
      );
    const exchanged = (a: AnyNode, b: AnyNode): string => having([a, of(b)], [b, of(a)]);
    switch (node.type) {
      case "BinaryExpression":
      case "LogicalExpression": {
        const { left, operator, right } = node;
        if (left.type === "PrivateIdentifier") return [];
        const areNumbers = [left, right].every((each) => this.byNode.get(each)! & Seen.number);
        const isJoin = operator === "+" && this.byNode.get(spot.node)! & Seen.string;
        const others = isJoin
          ? []
          : [...kinOf(operator), ...(areNumbers && /^[=!]=/.test(operator) ? ["<=", ">="] : [])];
        return [
          ...others.map((other) => `${of(left)}${other}${of(right)}`),
          ...(/^[<>=!]=?=?$|^in/.test(operator)
            ? []
            : [
                { code: of(left), part: right },
                { code: of(right), part: left },
              ]),
          ...(isJoin || /^[-/%]$/.test(operator) ? [exchanged(left, right)] : []),
        ];
      }
      case "AssignmentExpression":
        return node.left.type.endsWith("Pattern") ||
          (node.operator === "=" && !(this.byNode.get(spot.node)! & (Seen.number | Seen.string)))
          ? []
          : kinOf(node.operator).map(
              (other) => `${textOf(spot, node.left)}${other}${of(node.right)}`,
            );
      case "UpdateExpression":
        return [textOf(spot, node).replace(node.operator, kinOf(node.operator)[0])];
      case "UnaryExpression":
        return node.operator === "+"
          ? [`-${of(node.argument)}`]
          : /^[-!~]$/.test(node.operator)
            ? [of(node.argument)]
            : [];
      case "ArrayExpression":
        return ["[]"];
      case "CallExpression":
      case "NewExpression": {
        const { callee } = node;
        const args = node.arguments.filter(({ type }) => type !== "SpreadElement");
        const name =
          callee.type === "MemberExpression" && !callee.computed ? callee.property : callee;
        const kept = [callee.type === "MemberExpression" ? callee.object : args[0], args[0]];
        const fits = (part?: AnyNode): part is AnyNode =>
          Boolean(part && this.byNode.get(part)! & this.byNode.get(spot.node)!);
        return [
          ...(name.type === "Identifier"
            ? kinOf(name.name).map((other) => having([name, other]))
            : []),
          ...(spot.parent.type === "ExpressionStatement" ? [] : kept.filter(fits).map(of)),
          ...args
            .slice(1)
            .flatMap((arg, at) =>
              this.byNode.get(arg)! & this.byNode.get(args[at])! ? exchanged(args[at], arg) : [],
            ),
        ];
      }
      case "MemberExpression": {
        const { object, property } = node;
        if (node.computed)
          return object.type === "MemberExpression" && object.computed
            ? [exchanged(object.property, property)]
            : [];
        const kin = this.fields
          .get(textOf(spot, object))!
          .filter((other) => this.byNode.get(other.node) === this.byNode.get(spot.node));
        // A private name means something only inside its own class.
        return [
          ...new Set(
            kin.filter(({ top }) => top === spot.top).map((other) => textOf(other, other.node)),
          ),
        ].slice(0, MAX_NAMES + 1);
      }
      case "Identifier": {
        return [...this.variables]
          .filter(
            ([variable, types]) =>
              types & this.byNode.get(spot.node)! &&
              variable.id.name !== node.name &&
              isInSight(variable, spot),
          )
          .map(([{ id }]) => id)
          .sort((a, b) => b.start - a.start)
          .slice(0, MAX_NAMES)
          .map(({ name }) => name);
      }
      case "TemplateLiteral":
        return node.quasis.flatMap((quasi) =>
          this.textsFor(quasi.value.cooked ?? "").map((text) => {
            const same = [...text].findIndex((each, at) => each !== quasi.value.raw[at]);
            const start = Math.min(quasi.start + (same < 0 ? text.length : same), quasi.end);
            return {
              code: having([quasi, `\${${JSON.stringify(text)}}`]),
              part: quasi.value.raw.includes("\n") ? { start, end: start } : node,
            };
          }),
        );
      case "Literal":
        if (node.regex) return patternsLike(node.regex.pattern, node.regex.flags);
        if (typeof node.value === "string")
          return this.textsFor(node.value).map((text) => JSON.stringify(text));
        return typeof node.value === "number"
          ? this.trails
              .flatMap(({ yours, expected }) =>
                yours === node.value && typeof expected === "number" ? `${expected}` : [],
              )
              .slice(0, 1)
          : [];
      default:
        return [];
    }
  }

  /** Texts that would put right what the first failing cases have wrong. */
  private textsFor(text: string): string[] {
    const guesses = this.trails.slice(0, 3).flatMap(({ yours, expected }) => {
      if (typeof yours !== "string" || typeof expected !== "string") return [];
      let [start, end] = [0, 0];
      while (start < yours.length && yours[start] === expected[start]) start++;
      while (
        end < Math.min(yours.length, expected.length) - start &&
        yours.at(-1 - end) === expected.at(-1 - end)
      )
        end++;
      const [got, wanted] = [yours, expected].map((each) => each.slice(start, each.length - end));
      if (text === "") return [wanted, wanted.slice(0, 1), wanted.slice(0, 2)];
      // The place of the difference within this text, if it is there at all.
      const at = yours.lastIndexOf(text, start);
      const isThere = at >= 0 && start <= at + text.length;
      return isThere
        ? [
            text.slice(0, start - at) + wanted + text.slice(start - at + got.length),
            text.slice(0, start - at) + wanted.slice(0, 1) + text.slice(start - at + 1),
          ]
        : [];
    });
    const all = [...guesses.filter((guess) => guess.length < 200), text === "" ? " " : ""];
    // A word of the failing call that the file lacks may be one that it has misspelt.
    const words = this.words.filter((word) => text === "" || nearest(word, [text]));
    return [...new Set([...all.slice(-5), ...words])].filter((guess) => guess !== text);
  }
}

const textOf = ({ file }: MutationSite, { start, end }: AnyNode): string =>
  file.code.slice(start, end);

function patternsLike(pattern: string, flags: string): string[] {
  const toggled = ["g", "i"].map((flag) => [
    pattern,
    flags.includes(flag) ? flags.replace(flag, "") : flags + flag,
  ]);
  const swapped = PATTERN_SWAPS.flatMap(([part, swap]) =>
    [...pattern.matchAll(part)]
      .slice(0, 3)
      .map(({ 0: found, index }) => [
        pattern.slice(0, index) + swap(found) + pattern.slice(index + found.length),
        flags,
      ]),
  );
  // Made when it runs, so that one which is not valid spoils only itself.
  return [...toggled, ...swapped].map(
    (parts) => `new RegExp(${parts.map((each) => JSON.stringify(each))})`,
  );
}

// Mutants that change more than one site. A learner who makes a slip often makes it twice, or puts a
// right statement into the wrong block.
import { groupBy } from "@gridbook/common";
import { type AnyNode, walk } from "@gridbook/source";
import { areApart, codeAt, isStatement, type Mutant, type MutationSite } from "./mutation-sites";

const MAX_TWINS = 4;

/** The same change at each place in a function where it fits, as when two loops both start at 1. */
export function twinsAmong(mutants: Mutant[]): Mutant[] {
  const alike = groupBy(
    mutants.filter(
      ({ site }) => site.routine && /^(Literal|BinaryExpression)$/.test(site.node.type),
    ),
    (mutant) => `${mutant.site.routine?.start} ${mutant.site.parent.type} ${shapeOf(mutant)}`,
  );
  return [...alike.values()]
    .map((group) => group.sort((a, b) => a.site.node.start - b.site.node.start))
    .filter((group) => group.length > 1 && group.length <= MAX_TWINS && !group[0].addsCode)
    .filter(([first, ...rest]) => rest.every((each) => areApart(first, each)))
    .map(([first, ...partners]) => ({ ...first, partners, link: "twin" }));
}

/** What a change does, whatever its operands are. */
function shapeOf({ site, code }: Mutant): string {
  const { node } = site;
  if (node.type !== "BinaryExpression") return `${codeAt(site)} ${code}`;
  const bare = code
    .replace(`(${codeAt(site, node.left)})`, "a")
    .replace(`(${codeAt(site, node.right)})`, "b");
  return `${node.operator} ${bare}`;
}

/** Where a mutant notes which way an `if` went, for the statement after it to read. */
const WAS_TAKEN = "globalThis.$taken$";

/** A missing `else`, and a statement that belongs on the other side of a closing brace. */
export function movesAmong(sites: MutationSite[]): Mutant[] {
  const siteOf = new Map(sites.map((site) => [site.node, site]));
  const change = (node: AnyNode | null | undefined, rewrite: (own: string) => string): Mutant[] => {
    const site = node && siteOf.get(node);
    return site ? [{ site, code: rewrite(`(${codeAt(site)})`), part: site.node }] : [];
  };
  const joined = (link: Mutant["link"], main: Mutant[], partners: Mutant[]): Mutant[] =>
    partners.length > 0 ? main.map((each) => ({ ...each, partners, link })) : [];

  function intoIf(before: AnyNode | undefined, statement: AnyNode): Mutant[] {
    if (before?.type !== "IfStatement") return [];
    const noting = change(before.test, (own) => `${WAS_TAKEN}=${own}`);
    if (statement.type === "IfStatement" && !before.alternate)
      return joined(
        "else",
        change(statement.test, (own) => `!${WAS_TAKEN}&&${own}`),
        noting,
      );
    if (statement.type !== "ExpressionStatement") return [];
    return ["&&", "||"].flatMap((operator) =>
      joined(
        "move",
        change(statement.expression, (own) => WAS_TAKEN + operator + own),
        noting,
      ),
    );
  }

  /** The last statement of a block then runs when the condition is false. In a loop, it runs only then. */
  function outOf(statement: AnyNode): Mutant[] {
    const isIf = statement.type === "IfStatement" && !statement.alternate;
    if (!isIf && !/^(For|While)Statement$/.test(statement.type)) return [];
    const block = Reflect.get(statement, isIf ? "consequent" : "body") as AnyNode;
    const last = block.type === "BlockStatement" && block.body.length > 1 && block.body.at(-1);
    if (!last || last.type !== "ExpressionStatement") return [];
    return change(last.expression, (own) => own).flatMap((moved) => {
      const after = change(Reflect.get(statement, "test"), (own) => `${own}||void ${moved.code}`);
      return joined("move", [isIf ? moved : { ...moved, code: "0" }], after);
    });
  }

  const moves: Mutant[] = [];
  for (const top of new Set(sites.map((site) => site.top))) {
    walk(top, (node) => {
      if (node.type !== "BlockStatement") return;
      for (const [index, statement] of node.body.entries())
        moves.push(...intoIf(node.body[index - 1], statement), ...outOf(statement));
    });
  }
  return moves;
}

/** Each of `others`, on top of a first change that has done some good. */
export function afterFirst(first: Mutant, others: Mutant[]): Mutant[] {
  return others.flatMap((other): Mutant[] => {
    if (other.partners) return [];
    if (areApart(first, other)) return [{ ...first, partners: [other], link: "second" }];
    return wrappedIn(other, first);
  });
}

/** Two changes to one expression, as when a division gets another divisor and then a guard. */
function wrappedIn(outer: Mutant, inner: Mutant): Mutant[] {
  const { start, end } = outer.site.node;
  const { node } = inner.site;
  const whole = codeAt(outer.site);
  const isRound = start <= node.start && node.end <= end && outer.site !== inner.site;
  if (!isRound || !outer.addsCode || isStatement(inner.site) || whole.includes("\n")) return [];
  const changed = `${whole.slice(0, node.start - start)}(${inner.code})${whole.slice(node.end - start)}`;
  return [{ ...outer, code: outer.code.replace(whole, () => changed), part: inner.part }];
}

// Spots a test that asks for an exact number where a right answer may be off in its last digits.
import { walk, type AnyNode, type Program, type Unit } from "@gridbook/source";

const ROUNDS = ["round", "floor", "ceil", "trunc", "toFixed", "toPrecision"];

/** Unlike 0.5 or 0.25, a fraction such as 0.15 has no exact binary form. */
const isInexact = (value: unknown): boolean =>
  Number.isFinite(value) && !Number.isInteger((value as number) * 2 ** 20);

/** `numbers` are the results that the test compared exactly. */
export function dependsOnRounding(program: Program, subjects: Unit[], numbers: number[]): boolean {
  if (numbers.length === 0) return false;
  const nodes = subjects.flatMap((unit) => nodesOf(program, unit));
  if (nodes.some((node) => node.type === "Identifier" && ROUNDS.includes(node.name))) return false;
  const sums = nodes.flatMap((node) =>
    "right" in node && "operator" in node && /^[-+*/]/.test(node.operator) ? node : [],
  );
  const valueOf = (node: AnyNode): unknown => node.type === "Literal" && node.value;
  return (
    (sums.length > 0 && [...numbers, ...nodes.map(valueOf)].some(isInexact)) ||
    sums.some(({ operator, right }) => operator[0] === "/" && isInexact(1 / Number(valueOf(right))))
  );
}

/** A unit's code, with the constants and the helpers that it names. */
function nodesOf(program: Program, unit: Unit): AnyNode[] {
  const { value, at } = program.found.get(unit.owner)?.binding ?? {};
  if (!value) return [];
  const { scopes } = program.fileNamed(at!.file)!;
  const own =
    unit.member !== undefined && "body" in value && "superClass" in value
      ? value.body.body.filter(
          (each) => "key" in each && Reflect.get(each.key, "name") === unit.member,
        )
      : [value];
  const roots = new Set<AnyNode>(own);
  const nodes = [] as AnyNode[];
  for (const root of roots) {
    walk(root, (node) => void nodes.push(node));
    for (const { value: named, scope } of scopes.usesIn(root).flatMap((use) => use.declarations))
      if (named && named !== value && scope.type === "Program") roots.add(named);
  }
  return nodes;
}

// The signs in what the probes saw, as the student's own code went through the cases.
import { code, groupBy, say, type Words } from "@gridbook/common";
import { isRunaway, Seen } from "@gridbook/sandbox";
import { type AnyNode, isFunction, nameFor, walk } from "@gridbook/source";
import { isTest } from "./mutator";
import type { ExperimentResult } from "./experiment";
import { doubt, experiment, partOf, type Evidence } from "./evidence";
import { isStatement, locationOfSpot, type MutationSite, wholeOf } from "./mutation-sites";
import { unreadIn } from "./unread";

/** A line with so many spots is as long as any. */
const LONG = 20;

/** Signs that are shared among all the spots that show them, since at most one is the mistake. */
const shared = (
  kind: Evidence["kind"],
  spots: MutationSite[],
  tell: (spot: MutationSite) => Words,
): Evidence[] =>
  spots.map((spot) => {
    const at = locationOfSpot(spot);
    const words = say`${doubt(at, partOf(spot, wholeOf(spot)))} ${tell(spot)}`;
    return { kind, at, strength: 1 / spots.length, clue: experiment(words) };
  });

/** The spots whose values a function gives back. */
const answersOf = (routine: AnyNode, spots: MutationSite[]): MutationSite[] =>
  spots.filter(
    (spot) =>
      spot.routine === routine &&
      !isStatement(spot) &&
      (spot.parent === routine || spot.parent.type === "ReturnStatement"),
  );

/** The one spot that a value is taken from: a constant's own value, or a helper's only answer. */
function sourceOf({ node, file }: MutationSite, spots: MutationSite[]): MutationSite | undefined {
  const at = (inner?: AnyNode | null): MutationSite | undefined =>
    spots.find((spot) => spot.node === inner);
  if (node.type === "UnaryExpression") return at(node.argument);
  const name = node.type === "CallExpression" ? node.callee : node;
  const [declared] =
    (name.type === "Identifier" && file.scopes.usesIn(name)[0]?.declarations) || [];
  if (name === node) return declared?.kind === "const" ? at(declared.value) : undefined;
  const routines = declared?.value ? [declared.value] : [];
  if (name.type === "MemberExpression")
    walk(file.tree, (each, parent) => {
      if (isFunction(each) && nameFor(each, parent) === Reflect.get(name.property, "name"))
        routines.push(each);
    });
  const answers = routines.flatMap((routine) => answersOf(routine, spots));
  return answers.length === 1 ? answers[0] : undefined;
}

/** A test that always goes one way, and what makes it so. */
function constantSigns(
  { seen }: ExperimentResult,
  spots: MutationSite[],
  neverEnds: boolean,
): Evidence[] {
  const was = (spot: MutationSite, bits: number): boolean => Boolean(seen.get(spot)! & bits);
  const isConstant = (spot: MutationSite): boolean =>
    !(was(spot, Seen.truthy) && was(spot, Seen.falsy));
  const always = (spot: MutationSite): Words =>
    say`It ${was(spot, Seen.boolean) ? "was" : "counted as"} ${`${was(spot, Seen.truthy)}`} every time, in all the cases that were tried.`;
  // A loop that an error or a `return` has left was still true at the time.
  const isLoop = (spot: MutationSite): boolean =>
    /^(For|While|DoWhile)/.test(spot.parent.type) &&
    was(spot, Seen.truthy) &&
    (spot.node.type === "Literal" || !neverEnds);
  // To map every item to one value is how a row is filled.
  const fills = ({ file, parent }: MutationSite): boolean =>
    /(\.map\(|\},)\s*$/.test(file.code.slice(Math.max(0, parent.start - 20), parent.start));
  const isAnswer = (spot: MutationSite): boolean =>
    !fills(spot) &&
    was(spot, Seen.boolean) &&
    /^(Logical|ArrowFunction)Expression$/.test(spot.parent.type);
  const rootOf = (spot: MutationSite, hops = 10): MutationSite => {
    const source = hops > 0 && sourceOf(spot, [...seen.keys()]);
    return source && isConstant(source) ? rootOf(source, hops - 1) : spot;
  };
  const rootsOf = (fits: (spot: MutationSite) => boolean): MutationSite[] => [
    ...new Set(spots.filter((spot) => isConstant(spot) && fits(spot)).map((spot) => rootOf(spot))),
  ];
  const [tests, answers] = [rootsOf((spot) => isTest(spot) && !isLoop(spot)), rootsOf(isAnswer)];
  const isFixed = ({ node }: MutationSite): boolean => node.type === "Literal";
  const worked = (some: MutationSite[]): MutationSite[] => some.filter((spot) => !isFixed(spot));
  return [
    ...shared(
      "fixedTest",
      [...tests, ...answers].filter(isFixed),
      () => say`It is the same in every case.`,
    ),
    ...shared("constantTest", worked(tests), always),
    ...shared("constantPart", worked(answers), always),
  ];
}

/** The answers of a function that takes no notice of something that it is given, or works out. */
function deafSigns(spots: MutationSite[]): Evidence[] {
  const unread = [...new Set(spots.map(({ file }) => file))].flatMap(unreadIn);
  const ignored = new Map(
    unread
      .filter(({ kind }) => kind === "parameter")
      .flatMap(({ scope, id }) => answersOf(scope, spots).map((spot) => [spot, id.name] as const)),
  );
  return shared(
    "ignores",
    [...ignored.keys()],
    (spot) => say`Nothing in its function uses ${code(ignored.get(spot)!)}.`,
  );
}

function coverageSigns({ cases }: ExperimentResult, spots: MutationSite[]): Evidence[] {
  const [failing, passing] = [true, false].map((fails) =>
    cases.filter(({ failure }) => Boolean(failure) === fails),
  );
  const lines = [...groupBy(spots, (spot) => JSON.stringify(locationOfSpot(spot))).values()];
  return lines.flatMap((own): Evidence[] => {
    const at = locationOfSpot(own[0]);
    const runs = (some: MutationSite[]): number[] =>
      [failing, passing].map(
        (group) => group.filter((each) => some.some((spot) => each.spots.has(spot))).length,
      );
    const [bad, good] = runs(own);
    const isTelling = bad === failing.length && good < passing.length / 2;
    const others = good === 0 ? "no passing case does" : "most passing cases do not";
    const words = say`${doubt(at)} Every failing case runs it, and ${others}.`;
    const ochiai = ([bad, good]: number[]): number =>
      bad / Math.sqrt(failing.length * (bad + good));
    return [
      {
        ...{ kind: "runs", at, strength: Math.max(...own.map((spot) => ochiai(runs([spot])))) },
        clue: isTelling ? experiment(words) : undefined,
      },
      { kind: "long", at, strength: Math.min(1, Math.log(own.length) / Math.log(LONG)) },
    ];
  });
}

export function sightingsIn(findings: ExperimentResult): Evidence[] {
  const { cases, idle } = findings;
  const first = cases.find(({ failure }) => failure);
  if (!first) return [];
  const spots = [...first.spots];
  return [
    ...constantSigns(findings, spots, isRunaway(first.failure!.kind)),
    ...deafSigns(spots),
    // An error cuts a run short, so that right lines before it have no effect either.
    ...shared(
      "idle",
      first.failure!.kind === "error" ? [] : idle,
      () => say`The first failing case goes just the same without it.`,
    ),
    ...coverageSigns(findings, spots),
  ];
}

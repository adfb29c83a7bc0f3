// Evidence from watching the student's code go through the cases: conditions that never vary,
// parameters that are ignored, statements with no effect, and lines that only failing cases run.
import { code, groupBy, say, type Words } from "@gridbook/common";
import { isRunaway, Seen } from "@gridbook/sandbox";
import { type AnyNode, type Declaration, isFunction, nameFor, walk } from "@gridbook/source";
import { askIfRight, type Evidence, experimentClue, quote } from "./evidence";
import type { ExperimentResult } from "./experiment";
import {
  isCondition,
  isStatement,
  locationOfSite,
  type MutationSite,
  quotedRangeOf,
} from "./mutation-sites";
import type { CoveredCase, SeenValues } from "./mutator";
import { unreadIn } from "./unread";

/** A line with this many sites counts as fully long. */
const SITES_IN_LONG_LINE = 20;
/** How many constants and helpers a value is followed back through. */
const MAX_HOPS = 10;
/** How many characters before a callback are read, to see what it is passed to. */
const LOOK_BEHIND = 20;

export function probeEvidence({ cases, seen, idle }: ExperimentResult): Evidence[] {
  const firstFailing = cases.find(({ failure }) => failure);
  if (!firstFailing?.failure) return [];
  const { kind } = firstFailing.failure;
  const sites = [...firstFailing.sites];
  return [
    ...constantEvidence(seen, sites, isRunaway(kind)),
    ...ignoredParameterEvidence(sites),
    // An error cuts a run short, so that correct lines before it have no effect either.
    ...(kind === "error" ? [] : idleEvidence(idle)),
    ...coverageEvidence(cases, sites),
  ];
}

/** At most one of the sites is the mistake, so they share one unit of strength. */
function sharedAmong(
  sites: MutationSite[],
  kind: Evidence["kind"],
  explain: (site: MutationSite) => Words,
): Evidence[] {
  return sites.map((site) => {
    const at = locationOfSite(site);
    const words = say`${askIfRight(at, quote(site, quotedRangeOf(site)))} ${explain(site)}`;
    return { kind, at, strength: 1 / sites.length, clue: experimentClue(words) };
  });
}

function idleEvidence(idle: MutationSite[]): Evidence[] {
  // A statement outside every function is the student's own trial call, which no case needs.
  return sharedAmong(
    idle.filter(({ routine }) => routine),
    "idle",
    () => say`The first failing case goes just the same without it.`,
  );
}

/** Conditions that always go one way. Each is followed back to the site that makes it so. */
function constantEvidence(seen: SeenValues, sites: MutationSite[], neverEnds: boolean): Evidence[] {
  const was = (site: MutationSite, bits: number): boolean => ((seen.get(site) ?? 0) & bits) !== 0;
  const isConstant = (site: MutationSite): boolean =>
    !(was(site, Seen.truthy) && was(site, Seen.falsy));
  // It is normal for a loop's condition to be always true, if a `return` or an error ends the loop.
  const isOfLoopLeftEarly = (site: MutationSite): boolean =>
    /^(For|While|DoWhile)/.test(site.parent.type) &&
    was(site, Seen.truthy) &&
    (isLiteral(site) || !neverEnds);
  const isBooleanPart = (site: MutationSite): boolean =>
    was(site, Seen.boolean) &&
    /^(Logical|ArrowFunction)Expression$/.test(site.parent.type) &&
    !fillsArray(site);

  function rootOf(site: MutationSite, hopsLeft: number): MutationSite {
    const source = hopsLeft > 0 && sourceOf(site, [...seen.keys()]);
    return source && isConstant(source) ? rootOf(source, hopsLeft - 1) : site;
  }
  function rootsOf(candidates: MutationSite[]): MutationSite[] {
    return [...new Set(candidates.filter(isConstant).map((site) => rootOf(site, MAX_HOPS)))];
  }
  function explainComputed(site: MutationSite): Words {
    const verb = was(site, Seen.boolean) ? "was" : "counted as";
    return say`It ${verb} ${String(was(site, Seen.truthy))} every time, in all the cases that were tried.`;
  }

  const conditions = rootsOf(sites.filter((site) => isCondition(site) && !isOfLoopLeftEarly(site)));
  const parts = rootsOf(sites.filter(isBooleanPart));
  const literals = [...conditions, ...parts].filter(isLiteral);
  return [
    ...sharedAmong(literals, "fixedCondition", () => say`It is the same in every case.`),
    ...sharedAmong(conditions.filter(isComputed), "constantCondition", explainComputed),
    ...sharedAmong(parts.filter(isComputed), "constantPart", explainComputed),
  ];
}

const isLiteral = ({ node }: MutationSite): boolean => node.type === "Literal";
const isComputed = (site: MutationSite): boolean => !isLiteral(site);

/** As in `row.map(() => false)` or `Array.from({ length }, () => false)`: constant on purpose. */
function fillsArray({ file, parent }: MutationSite): boolean {
  const before = file.code.slice(Math.max(0, parent.start - LOOK_BEHIND), parent.start);
  return /(\.map\(|\},)\s*$/.test(before);
}

/** The one site that a value is taken from: an operand, a constant, or a helper's only result. */
function sourceOf(site: MutationSite, sites: MutationSite[]): MutationSite | undefined {
  const { node } = site;
  if (node.type === "UnaryExpression") return sites.find((each) => each.node === node.argument);
  if (node.type === "CallExpression") {
    const results = routinesNamed(node.callee, site).flatMap((each) => resultsOf(each, sites));
    return results.length === 1 ? results[0] : undefined;
  }
  const declaration = declarationOf(node, site);
  if (declaration?.kind !== "const") return undefined;
  return sites.find((each) => each.node === declaration.value);
}

function declarationOf(name: AnyNode, { file }: MutationSite): Declaration | undefined {
  return name.type === "Identifier" ? file.scopes.usesIn(name)[0]?.declarations[0] : undefined;
}

/** The functions that a callee may mean. For a method, that is all in the file with its name. */
function routinesNamed(callee: AnyNode, site: MutationSite): AnyNode[] {
  if (callee.type !== "MemberExpression") {
    const routine = declarationOf(callee, site)?.value;
    return routine ? [routine] : [];
  }
  const name: unknown = Reflect.get(callee.property, "name");
  const methods: AnyNode[] = [];
  walk(site.file.tree, (node, parent) => {
    if (isFunction(node) && nameFor(node, parent) === name) methods.push(node);
  });
  return methods;
}

/** The sites whose values a function returns. */
function resultsOf(routine: AnyNode, sites: MutationSite[]): MutationSite[] {
  return sites
    .filter((site) => site.routine === routine && !isStatement(site))
    .filter(({ parent }) => parent === routine || parent.type === "ReturnStatement");
}

/** The results of a function that never reads one of its parameters. */
function ignoredParameterEvidence(sites: MutationSite[]): Evidence[] {
  const files = [...new Set(sites.map(({ file }) => file))];
  const parameters = files.flatMap(unreadIn).filter(({ kind }) => kind === "parameter");
  const ignoredBy = new Map<MutationSite, string>();
  for (const { scope, id } of parameters)
    for (const result of resultsOf(scope, sites)) ignoredBy.set(result, id.name);
  return sharedAmong(
    [...ignoredBy.keys()],
    "ignores",
    (site) => say`Nothing in its function uses ${code(ignoredBy.get(site) ?? "")}.`,
  );
}

/** Spectrum-based fault localisation: a line is suspect if mostly failing cases run it. */
function coverageEvidence(cases: CoveredCase[], sites: MutationSite[]): Evidence[] {
  const failing = cases.filter(({ failure }) => failure);
  const passing = cases.filter(({ failure }) => !failure);

  /** The Ochiai coefficient, which is 1 if all the failing cases run the site and no others do. */
  function ochiai(site: MutationSite): number {
    const failingRuns = countRunning(failing, [site]);
    const passingRuns = countRunning(passing, [site]);
    return failingRuns / Math.sqrt(failing.length * (failingRuns + passingRuns));
  }

  const lines = groupBy(sites, (site) => JSON.stringify(locationOfSite(site)));
  return [...lines.values()].flatMap((onLine): Evidence[] => {
    const at = locationOfSite(onLine[0]);
    const passingRuns = countRunning(passing, onLine);
    const isTelling =
      countRunning(failing, onLine) === failing.length && passingRuns < passing.length / 2;
    const others = passingRuns === 0 ? "no passing case does" : "most passing cases do not";
    const words = say`${askIfRight(at)} Every failing case runs it, and ${others}.`;
    const clue = isTelling ? experimentClue(words) : undefined;
    const length = Math.min(1, Math.log(onLine.length) / Math.log(SITES_IN_LONG_LINE));
    return [
      { kind: "runs", at, strength: Math.max(...onLine.map(ochiai)), clue },
      { kind: "long", at, strength: length },
    ];
  });
}

/** How many of the cases run any of the sites. */
const countRunning = (cases: CoveredCase[], sites: MutationSite[]): number =>
  cases.filter((each) => sites.some((site) => each.sites.has(site))).length;

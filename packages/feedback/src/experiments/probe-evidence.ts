// Evidence from watching the student's code go through the cases: a condition that is a bare `true`
// or `false`, and lines that only failing cases run.
import { groupBy, say } from "@gridbook/common";
import { isFunction } from "@gridbook/source";
import { askIfRight, type Evidence, experimentClue, quote } from "./evidence";
import type { ExperimentResult } from "./experiment";
import { isCondition, locationOfSite, type MutationSite } from "./mutation-sites";
import type { CoveredCase } from "./mutator";

/** A line with this many sites counts as fully long. */
const SITES_IN_LONG_LINE = 20;
/** How many characters before a callback are read, to see what it is passed to. */
const LOOK_BEHIND = 20;

export function probeEvidence({ cases }: ExperimentResult): Evidence[] {
  const sites = [...(cases.find(({ failure }) => failure)?.sites ?? [])];
  return [...fixedConditionEvidence(sites), ...coverageEvidence(cases, sites)];
}

function isFixedCondition(site: MutationSite): boolean {
  const { node, parent } = site;
  if (node.type !== "Literal" || typeof node.value !== "boolean") return false;
  // It is normal for a loop to say `true`, and to be ended by a `return`.
  if (/^(For|While|DoWhile)/.test(parent.type)) return isCondition(site) && !node.value;
  if (parent.type === "ArrowFunctionExpression") return !fillsArray(site);
  if (parent.type === "ReturnStatement") return isWholeAnswer(site);
  if (parent.type === "VariableDeclarator") return isLocalConstant(site);
  return isCondition(site) || parent.type === "LogicalExpression";
}

/** `const isCentre = true` in a function is a condition that has been given a name. */
const isLocalConstant = ({ file, parent, routine }: MutationSite): boolean =>
  routine !== undefined && file.scopes.declaredIn(parent)[0]?.kind === "const";

/** A function that takes arguments, and gives this answer before it has looked at them. */
function isWholeAnswer({ routine, parent }: MutationSite): boolean {
  if (!isFunction(routine) || routine.body.type !== "BlockStatement") return false;
  return routine.params.length > 0 && routine.body.body[0] === parent;
}

/** As in `row.map(() => false)` or `Array.from({ length }, () => false)`: constant on purpose, since it names no item. */
function fillsArray({ file, parent }: MutationSite): boolean {
  if (file.scopes.declaredIn(parent).some(({ id }) => !id.name.startsWith("_"))) return false;
  const before = file.code.slice(Math.max(0, parent.start - LOOK_BEHIND), parent.start);
  return /(\.map\(|\},)\s*$/.test(before);
}

function fixedConditionEvidence(sites: MutationSite[]): Evidence[] {
  const fixed = sites.filter(isFixedCondition);
  return fixed.map((site) => {
    const at = locationOfSite(site);
    const words = say`${askIfRight(at, quote(site, site.node))} It is the same in every case.`;
    // At most one of them is the mistake.
    return { kind: "fixedCondition", at, strength: 1 / fixed.length, clue: experimentClue(words) };
  });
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
    const length = Math.min(1, Math.log(onLine.length) / Math.log(SITES_IN_LONG_LINE));
    return [
      { kind: "runs", at, strength: Math.max(...onLine.map(ochiai)) },
      { kind: "long", at, strength: length },
    ];
  });
}

/** How many of the cases run any of the sites. */
const countRunning = (cases: CoveredCase[], sites: MutationSite[]): number =>
  cases.filter((each) => sites.some((site) => each.sites.has(site))).length;

// Decides what an update does with each file. It writes nothing.
import type { Files } from "../../disk/files";
import { lookAt } from "./look";
import { plainTextHashOf, UNKNOWN, type Written } from "./manifest";
import { isChecks, isWork, measuredOf, offerOf, slugOf, slugsAmong } from "./names";

export type Fate =
  | "current"
  | "added"
  | "updated"
  | "removed"
  /** The student's, and we have nothing newer. */
  | "edited"
  /** The student's, and we have a newer version. */
  | "outdated"
  /** The student's, and no longer shipped. */
  | "disowned"
  /** Ours, but it has to go on fitting an outdated file. */
  | "held"
  | "blocked";

export interface Step {
  name: string;
  fate: Fate;
  /** What we ship under this name. */
  contents?: string | Buffer;
  needsBackup?: boolean;
  obstacle?: string;
}

function stepFor(target: string, written: Written, name: string, contents?: string | Buffer): Step {
  const { contents: found, obstacle } = lookAt(target, name);
  const step = (fate: Fate, more?: Partial<Step>): Step => ({ name, fate, contents, ...more });
  const wanted = contents === undefined ? undefined : plainTextHashOf(contents);
  if (obstacle) return step(wanted ? "blocked" : "current", { obstacle });
  if (!found) return step(wanted ? "added" : "current");
  const hash = plainTextHashOf(found);
  const own = written[name] ?? [];
  if (hash === wanted) return step("current");
  // To take a version that we offered is no edit.
  const isOurs = [...own, ...(written[offerOf(name, Object.keys(written))] ?? [])].includes(hash);
  if (isOurs || own.includes(UNKNOWN))
    return step(wanted ? "updated" : "removed", { needsBackup: !isOurs });
  if (!wanted) return step("disowned");
  return step(own.includes(wanted) ? "edited" : "outdated");
}

/** Without the hash of its tests, the grader measures the checks that are there, unless all are new. */
function forOtherChecks(measured: string | Buffer): string {
  const { from, ...rest } = JSON.parse(String(measured));
  return JSON.stringify({ ...rest, from: { ...from, tests: "" } });
}

export function planUpdate(target: string, written: Written, files: Files): Step[] {
  const plan = (name: string, contents?: string | Buffer): Step =>
    stepFor(target, written, name, contents);
  const all = Object.keys({ ...written, ...files });
  const shipped = Object.entries(files).map(([name, contents]) => plan(name, contents));

  // An assignment's checks import one another, and a mix of two versions could fail right code.
  const heldSlugs = slugsAmong(
    shipped
      .filter(
        ({ name, fate }) => isChecks(name, all) && (fate === "outdated" || fate === "blocked"),
      )
      .map(({ name }) => name),
  );
  const holdBack = (step: Step): Step => {
    const slug = slugOf(step.name) ?? "";
    if (!heldSlugs.includes(slug) || !isChecks(step.name, all)) return step;
    if (step.name === measuredOf(slug)) return plan(step.name, forOtherChecks(step.contents!));
    return step.fate === "updated" || step.fate === "removed" ? { ...step, fate: "held" } : step;
  };
  const steps = shipped.map(holdBack);
  const offers = steps
    .filter(({ name, fate }) => (fate === "outdated" || fate === "held") && !isWork(name, all))
    .map(({ name, contents }) => plan(offerOf(name, all), contents));

  const planned = new Set([...steps, ...offers].map(({ name }) => name));
  const slugs = slugsAmong(Object.keys(files));
  const leftovers = Object.keys(written)
    .filter((name) => !planned.has(name))
    .map((name): Step => {
      const slug = slugOf(name);
      // The course has dropped this assignment, but the student has not.
      if (slug && !slugs.includes(slug)) return { name, fate: "held" };
      return name.endsWith(".new") ? plan(name) : holdBack(plan(name));
    });
  return [...steps, ...offers, ...leftovers];
}

// Finds the faulty units by experiment. A stand-in is the reference's version of one unit.
//
// Suppose that `toggleLights` is wrong and `main` calls it, so both fail. Nothing in doubt ran in the
// checks of `toggleLights`, so it is faulty. The checks of `main` then run again with its stand-in, and
// pass. Where that is not so plain, each unit that ran gets a stand-in in turn, and the faulty ones are
// the fewest whose stand-ins mend the most checks and break none.
import type { Unit } from "@gridbook/source";
import { byPath, type Check, isAbout } from "../assignment/assignment";
import type { Attempt } from "../attempts/attempt";

export const subjectsOf = ({ subjects }: Check): string[] => subjects.map(({ name }) => name);

/** What an inquiry has to work with. */
export interface Laboratory {
  /** Runs a check, with stand-ins for the `replaced` units. */
  attempt: (check: Check, replaced?: string[]) => Promise<Attempt>;
  checksAbout: (unit: string) => Check[];
  /** The checks that lose their points if this unit is wrong. */
  stakeOf: (unit: string) => Check[];
  /** The units that ran, and those that it may have called had they been there. */
  ranIn: (attempt: Attempt) => string[];
  /** The members of classes. They share an object's data, so a stand-in for one may not fit the rest. */
  members: Set<string>;
  /** Whether a unit is plainly at fault: it is not written, or does not parse. */
  isBroken: (unit: Unit) => boolean;
  /** Whether it reads a field that the reference lacks. Its stand-in would hide a mistake in whatever writes that. */
  readsOtherField: (unit: string) => boolean;
}

/** A unit's stand-in, and the checks that it mends. */
type StandInResult = [unit: string, mended: Check[]];

/** Runs a check with stand-ins for those of these units that it comes to, apart from its own subjects. */
async function retry(lab: Laboratory, check: Check, units: string[]): Promise<Attempt> {
  const others = units.filter((unit) => !isAbout(check, unit));
  let attempt = await lab.attempt(check);
  let replaced: string[] = [];
  // Getting past one broken helper may bring the check to the next.
  while (attempt.failure) {
    const reached = [...replaced, ...lab.ranIn(attempt)];
    const next = others.filter((unit) => reached.includes(unit));
    if (next.length === replaced.length) break;
    replaced = next;
    attempt = await lab.attempt(check, next.toSorted());
  }
  if (!attempt.failure || attempt.replaced.length < 2) return attempt;
  // A caller may make up for its helper's mistake, and then works only with that helper.
  for (const kept of attempt.replaced) {
    const partial = await lab.attempt(
      check,
      attempt.replaced.filter((unit) => unit !== kept),
    );
    if (!partial.failure) return partial;
  }
  return attempt;
}

export class Inquiry {
  private readonly faulty: string[] = [];
  /** For a check that an experiment mended, the units whose stand-ins did. */
  readonly causes = new Map<Check, string[]>();
  /** Units whose stand-ins break what works, or mend just what another's does. */
  readonly doubtful = new Set<string>();
  /** Faulty units of which one would be enough. None may stand in for another, since it may be the right one. */
  private readonly tied: string[][] = [];
  /** The checks that fail, though nothing that they are about is known to be faulty. */
  private readonly open = new Map<Check, Attempt>();
  private readonly scope = new Set<Check>();
  private readonly passing: Check[] = [];
  private readonly admitted = new Set<string>();

  constructor(private readonly lab: Laboratory) {}

  /**
   * Looks into these checks, and into those of all that runs when they fail. A member that passes its
   * own checks is taken to be right only when the experiments have shown nothing.
   */
  async run(checks: Check[]): Promise<this> {
    await this.admit(checks);
    do {
      let hasMoved = true;
      while (hasMoved && this.open.size > 0) hasMoved = await this.settleSome();
    } while (await this.reachesFurther(checks));
    await this.dropUnharmed();
    return this;
  }

  /** Tries the cheapest way first. Returns whether any open check has been settled. */
  private async settleSome(): Promise<boolean> {
    if (await this.settlePlain(this.lab.members)) return true;
    if (await this.experiment()) return true;
    return this.settlePlain(new Set());
  }

  /** The attempt that decides a check. */
  retry(check: Check): Promise<Attempt> {
    const rivals = this.tied.filter((units) => units.some((unit) => isAbout(check, unit))).flat();
    return retry(
      this.lab,
      check,
      this.faulty.filter((unit) => !rivals.includes(unit)),
    );
  }

  private async admit(checks: Check[]): Promise<void> {
    for (const check of checks) {
      if (this.scope.has(check)) continue;
      this.scope.add(check);
      const attempt = await this.lab.attempt(check);
      if (attempt.failure) await this.keepOpen(check, attempt);
      else this.passing.push(check);
    }
  }

  private async keepOpen(check: Check, attempt: Attempt): Promise<void> {
    this.open.set(check, attempt);
    await this.admitUnitsIn(attempt);
  }

  /** A check whose own unit is faulty is settled at once. With stand-ins, it may still come to a helper that nobody has looked into. */
  private async reachesFurther(checks: Check[]): Promise<boolean> {
    const { size } = this.scope;
    for (const check of checks) {
      const attempt = await this.retry(check);
      if (attempt.failure) await this.admitUnitsIn(attempt);
    }
    return this.scope.size > size;
  }

  private async admitUnitsIn(attempt: Attempt): Promise<void> {
    for (const unit of this.lab.ranIn(attempt)) {
      if (this.admitted.has(unit)) continue;
      this.admitted.add(unit);
      await this.admit(this.lab.checksAbout(unit));
    }
  }

  private convict(units: string[]): void {
    this.faulty.push(...units.filter((unit) => !this.faulty.includes(unit)));
    const guilty = new Set(units);
    for (const check of this.open.keys())
      if (subjectsOf(check).some((unit) => guilty.has(unit)) && check.subjects.length === 1)
        this.open.delete(check);
  }

  /** Settles the checks in which nothing else ran that is in doubt, or is among the `unproven`. */
  private async settlePlain(unproven: Set<string>): Promise<boolean> {
    const { lab, open } = this;
    const isPlain = (check: Check, attempt: Attempt, inDoubt: Set<string>): boolean =>
      check.subjects.length === 1 &&
      lab
        .ranIn(attempt)
        .every(
          (unit) =>
            isAbout(check, unit) ||
            this.faulty.includes(unit) ||
            !(inDoubt.has(unit) || unproven.has(unit)),
        );
    const inDoubt = (): Set<string> => new Set([...open.keys()].flatMap(subjectsOf));
    const before = inDoubt();
    const size = this.scope.size;

    const broken = [...open.keys()]
      .flatMap(({ subjects }) => subjects.filter(lab.isBroken).map(({ name }) => name))
      .filter((unit) => !this.faulty.includes(unit));
    if (broken.length > 0) {
      this.convict([...new Set(broken)]);
      return true;
    }

    const found = new Set<string>();
    let hasMoved = false;
    for (const [check, last] of [...open]) {
      if (!isPlain(check, last, before)) continue;
      const attempt = await this.retry(check);
      hasMoved = true;
      if (!attempt.failure) {
        open.delete(check);
        continue;
      }
      await this.keepOpen(check, attempt);
      // The retry may have reached units that were not in doubt before.
      const doubted = this.scope.size > size ? inDoubt() : before;
      if (isPlain(check, attempt, doubted)) found.add(check.subjects[0].name);
    }
    this.convict([...found]);
    return hasMoved;
  }

  /** Tries a stand-in for each unit that ran in an open check. Returns whether that has settled any. */
  private async experiment(): Promise<boolean> {
    const { lab, open } = this;
    const size = open.size;
    for (const check of [...open.keys()]) {
      const attempt = await this.retry(check);
      const own = subjectsOf(check).filter((unit) => this.faulty.includes(unit));
      // If its own faulty units account for the failure, nothing else need be looked for.
      const isOwnFault =
        attempt.failure &&
        own.length > 0 &&
        !(await lab.attempt(check, [...attempt.replaced, ...own].sort())).failure;
      if (isOwnFault) this.causes.set(check, own);
      if (attempt.failure && !isOwnFault) await this.keepOpen(check, attempt);
      else open.delete(check);
    }
    if (open.size !== size) return true;

    const inDoubt = new Set([...open.keys()].flatMap(subjectsOf));
    const ran = new Set([...open.values()].flatMap(lab.ranIn));
    const trials: StandInResult[] = [];
    for (const unit of ran) {
      if (this.faulty.includes(unit) || !(inDoubt.has(unit) || lab.members.has(unit))) continue;
      if (await this.fits(unit)) trials.push([unit, await this.mendedBy([unit])]);
      else this.doubtful.add(unit);
    }
    const mending = trials.filter(([, mended]) => mended.length > 0);
    const winners =
      mending.length > 0 ? this.bestOf(mending) : await this.neededOf(trials.map(([unit]) => unit));
    for (const [unit, mended] of winners) {
      for (const check of mended) this.causes.set(check, [...(this.causes.get(check) ?? []), unit]);
    }
    for (const check of winners.flatMap(([, mended]) => mended)) open.delete(check);
    this.convict(winners.map(([unit]) => unit));
    return winners.length > 0;
  }

  /** Leaves out a stand-in if another mends all that it does, and more. */
  private bestOf(trials: StandInResult[]): StandInResult[] {
    const covers = ([, more]: StandInResult, [, mended]: StandInResult): boolean =>
      mended.every((check) => more.includes(check));
    const best = trials.filter((trial) =>
      trials.every((other) => !covers(other, trial) || covers(trial, other)),
    );
    const firstCheckOf = ([unit]: StandInResult): Check => this.lab.checksAbout(unit)[0];
    const winners: StandInResult[] = [];
    for (const trial of best) {
      const [unit, mended] = trial;
      const tie = best.filter((other) => covers(other, trial));
      if (tie.length === 1) {
        winners.push(trial);
        continue;
      }
      this.doubtful.add(unit);
      const isCircle = mended.every((check) => this.open.get(check)?.failure?.kind === "recursion");
      if (!isCircle) this.tied.push(tie.map(([each]) => each));
      // In a circle each is right beside the other's stand-in. That is one mistake, so only the first loses.
      const [earliest] = tie
        .filter(firstCheckOf)
        .sort((a, b) => byPath(firstCheckOf(a), firstCheckOf(b)));
      if (!isCircle || trial === earliest) winners.push(trial);
    }
    return winners;
  }

  /** Where no one stand-in mends a check: those without which the others mend less. */
  private async neededOf(units: string[]): Promise<StandInResult[]> {
    const all = units.length > 1 ? await this.mendedBy(units) : [];
    if (all.length === 0) return [];
    const needed: StandInResult[] = [];
    for (const unit of units) {
      const still = await this.mendedBy(units.filter((each) => each !== unit));
      const lost = all.filter((check) => !still.includes(check));
      if (lost.length > 0) needed.push([unit, lost]);
    }
    return needed;
  }

  private async mendedBy(units: string[]): Promise<Check[]> {
    const replaced = [...this.faulty, ...units].sort();
    const mended: Check[] = [];
    for (const [check, attempt] of this.open) {
      if (!this.lab.ranIn(attempt).some((unit) => units.includes(unit))) continue;
      if (!(await this.lab.attempt(check, replaced)).failure) mended.push(check);
    }
    return mended;
  }

  /** Whether all that passes still does with this stand-in, beside those of the faulty members. */
  private async fits(unit: string): Promise<boolean> {
    if (this.lab.readsOtherField(unit)) return false;
    const replaced = [...this.faulty, unit].sort();
    for (const check of this.passing) {
      if (!this.lab.ranIn(await this.lab.attempt(check)).includes(unit)) continue;
      if (
        (await this.lab.attempt(check, replaced)).failure &&
        (await this.lab.attempt(check, [unit])).failure
      )
        return false;
    }
    return true;
  }

  /** A stand-in excuses others only if what it replaces loses points, or else a mistake would be free. */
  private async dropUnharmed(): Promise<void> {
    for (const unit of [...this.faulty]) {
      let loses = false;
      for (const check of this.lab.stakeOf(unit))
        loses ||= Boolean((await this.retry(check)).failure);
      if (!loses) this.faulty.splice(this.faulty.indexOf(unit), 1);
    }
  }
}

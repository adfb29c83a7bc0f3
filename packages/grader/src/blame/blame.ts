// Decides whose fault a failed check is, so that one mistake costs once.
import { groupByEach } from "@gridbook/common";
import { shareVariable, type Unit, unitsOf } from "@gridbook/source";
import { type Check, checksOf, isAbout } from "../assignment/assignment";
import type { Attempt } from "../attempts/attempt";
import type { Attempts } from "../attempts/attempts";
import type { GradingContext } from "../attempts/context";
import { type Laboratory, Inquiry, subjectsOf } from "./inquiry";

export interface Judgement {
  /** The attempt that decided it. */
  attempt: Attempt;
  /** Broken units that keep it from being decided. */
  waitingOn?: string[];
  /** The units whose stand-ins were seen to mend it. */
  mendedBy?: Unit[];
  /** The other failing units that ran in it, if it cannot be told which is at fault. */
  rivals?: Unit[];
}

export class Blame implements Laboratory {
  readonly members: Set<string>;
  private readonly about: Map<string, Check[]>;
  private readonly inquiries = new Map<unknown, Inquiry>();
  private readonly failed = new Map<string, Attempt[]>();
  private readonly units: Map<string, Unit>;
  /** The methods that the student's classes do not have, or not where a call would look. */
  private readonly absent: Unit[];

  constructor(
    private readonly context: GradingContext,
    private readonly attempts: Attempts,
  ) {
    const units = context.runner.program.wanted.flatMap(unitsOf);
    this.units = new Map(units.map((unit) => [unit.name, unit]));
    this.members = new Set(units.filter(({ member }) => member).map(({ name }) => name));
    this.absent = units.filter((unit) => {
      if (!unit.member || unit.member === "constructor") return false;
      const own = context.runner.program.definitionOf(unit);
      return (
        !own ||
        own.hiddenBy ||
        own.isStatic !== (context.runner.referenceDefinitionOf(unit) ?? own).isStatic
      );
    });
    this.about = groupByEach(checksOf(context.assignment), subjectsOf);
  }

  readonly attempt: Laboratory["attempt"] = (check, replaced) => this.attempts.at(check, replaced);
  readonly checksAbout: Laboratory["checksAbout"] = (unit) => this.about.get(unit) ?? [];
  readonly stakeOf: Laboratory["stakeOf"] = (unit) => {
    const { owner } = this.units.get(unit)!;
    // A class that does not parse is one mistake, which its methods pay for.
    const alike = this.context.runner.program.flawIn(owner)
      ? [...this.units.values()].filter((each) => each.owner === owner).map(({ name }) => name)
      : [unit];
    return alike.flatMap(this.checksAbout);
  };

  readonly ranIn: Laboratory["ranIn"] = ({ called, calledAtLoad, failure }) => {
    const ran = [...called, ...calledAtLoad];
    // A call to a static method may be the first use of its class.
    const isInUse = (method: Unit): boolean =>
      this.context.runner.referenceDefinitionOf(method)?.isStatic ||
      ran.some((unit) => this.units.get(unit)!.owner === method.owner);
    return failure ? ran.concat(this.absent.filter(isInUse).map(({ name }) => name)) : ran;
  };

  readonly isBroken: Laboratory["isBroken"] = (unit) => {
    const { program } = this.context.runner;
    return Boolean(program.unwrittenIn(unit.owner, [unit]) ?? program.flawIn(unit.owner, [unit]));
  };

  readonly readsOtherField: Laboratory["readsOtherField"] = (unit) => {
    const { owner, member } = this.units.get(unit)!;
    return Boolean(member && this.context.runner.readersOfOtherFields(owner)?.includes(member));
  };

  async judge(check: Check): Promise<Judgement> {
    const first = await this.attempt(check);
    // With no reference anywhere, no stand-in will ever come, so there is nothing to wait for.
    if (!first.failure || this.context.assignment.lacksReference) return { attempt: first };
    if (!this.context.runner.hasReference) {
      const failing = await this.failingIn(check, first);
      const waitingOn = await this.waitsOn(check, failing);
      return { attempt: first, waitingOn, rivals: this.unitsNamed(failing) };
    }

    // A file that runs in order has run as a whole, so one inquiry serves all its checks.
    const key = check.isAlone ? check : this.attempts.seriesOf(check);
    if (!this.inquiries.has(key))
      this.inquiries.set(
        key,
        await new Inquiry(this).run("tests" in key ? (key.tests as Check[]) : [check]),
      );
    const inquiry = this.inquiries.get(key)!;
    const attempt = await inquiry.retry(check);
    if (!attempt.failure) return { attempt };
    const causes = inquiry.causes.get(check);
    // It is said as a fact, so it is tried just as it is said.
    const isProven =
      causes &&
      !(await this.attempt(check, [...new Set([...attempt.replaced, ...causes])].sort())).failure;
    const mendedBy = isProven ? this.unitsNamed(causes) : undefined;
    return {
      attempt,
      mendedBy,
      rivals: this.unitsNamed(await this.misfitsIn(check, attempt, inquiry)),
    };
  }

  /** Those of these units that pass all their checks as they are written. */
  async passing(units: string[]): Promise<string[]> {
    const passing: string[] = [];
    for (const unit of units.filter((each) => this.about.has(each)))
      if ((await this.failures(unit)).length === 0) passing.push(unit);
    return passing;
  }

  async failing(units: string[]): Promise<string[]> {
    const failing: string[] = [];
    for (const unit of new Set(units))
      if (this.isBroken(this.units.get(unit)!) || (await this.failures(unit)).length > 0)
        failing.push(unit);
    return failing;
  }

  private unitsNamed(names: string[]): Unit[] {
    return names.map((name) => this.units.get(name)!);
  }

  /** The other failing units in a check, if the student's data or a tie kept stand-ins from clearing it. */
  private async misfitsIn(
    check: Check,
    attempt: Attempt,
    { doubtful }: Inquiry,
  ): Promise<string[]> {
    const others = await this.failingIn(check, attempt);
    const isUnclear = (unit: string): boolean =>
      this.attempts.isSpent ||
      doubtful.has(unit) ||
      (this.members.has(unit) &&
        this.context.runner.readersOfOtherFields(this.units.get(unit)!.owner) !== undefined);
    // A stand-in has the reference's variables, and so cannot keep the student's up to date.
    const sharesData = (unit: string): boolean =>
      subjectsOf(check).some((own) => shareVariable(this.context.runner.program, [unit, own]));
    return [...others, ...subjectsOf(check)].some(isUnclear) ? others : others.filter(sharesData);
  }

  /**
   * With no stand-in to try, a check waits on what ran in it and fails without it. Two units that
   * fail only together are both shown, since either may be at fault.
   */
  private async waitsOn(check: Check, failing: string[]): Promise<string[] | undefined> {
    const plain: string[] = [];
    const apart: string[] = [];
    for (const unit of failing) {
      if (await this.failsByItself(unit)) plain.push(unit);
      else if (plain.length === 0 && !(await this.leadsTo(unit, subjectsOf(check))))
        apart.push(unit);
    }
    return [plain, apart].find((units) => units.length > 0);
  }

  /** The units that ran in an attempt and fail checks of their own, in the order of the exports. */
  private async failingIn(check: Check, { called }: Attempt): Promise<string[]> {
    const failing: string[] = [];
    for (const unit of called)
      if (!isAbout(check, unit) && (await this.failures(unit)).length > 0) failing.push(unit);
    return failing.length > 1
      ? [...this.about.keys()].filter((unit) => failing.includes(unit))
      : failing;
  }

  private async failsByItself(unit: string): Promise<boolean> {
    if (this.isBroken(this.units.get(unit)!)) return true;
    for (const check of this.checksAbout(unit)) {
      const attempt = await this.attempt(check);
      if (attempt.failure && (await this.failingIn(check, attempt)).length === 0) return true;
    }
    return false;
  }

  private async leadsTo(from: string, to: string[]): Promise<boolean> {
    const reached = new Set([from]);
    for (const unit of reached)
      for (const { called } of await this.failures(unit))
        for (const each of called) reached.add(each);
    return to.some((unit) => reached.has(unit));
  }

  /** The attempts at a unit's checks that fail on the file as it is written. */
  private async failures(unit: string): Promise<Attempt[]> {
    if (!this.failed.has(unit)) {
      const attempts: Attempt[] = [];
      for (const check of this.checksAbout(unit)) attempts.push(await this.attempt(check));
      this.failed.set(
        unit,
        attempts.filter(({ failure }) => failure),
      );
    }
    return this.failed.get(unit)!;
  }
}

import { plural, userError } from "@gridbook/common";
import {
  type AssignmentFolder,
  readAssignmentFolder,
  foldersOf,
  loadAssignment,
  loadHidden,
  shownPath,
  warnOfDoubtfulTests,
} from "@gridbook/course";
import { officialJob } from "@gridbook/course/direct";
import { forEachInPool } from "@gridbook/course/pool";
import { refuseAnswers, withRoles } from "@gridbook/course/publishable";
import { updateSnapshots } from "@gridbook/course/snapshots";
import {
  type Claim,
  claimsAbout,
  describeStarter,
  type Expectations,
  loadExpectations,
  mutantsOf,
  type Pointing,
  pointingOf,
  spillOf,
} from "@gridbook/course/verify";
import { range } from "@gridbook/grader";
import { type Assignment, checksOf, officialFunctions } from "@gridbook/grader/front-end";
import { DEFAULT_SEED } from "@gridbook/sandbox";
import type { Submission } from "@gridbook/source";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { paragraph, styleFor } from "../render/style";
import { MARKS } from "../render/text";
import { renderTold } from "../render/told";

export interface VerifyOptions {
  quick?: boolean;
  updateSnapshots?: boolean;
  seeds: number;
  jobs?: number;
}

interface Finding {
  summary: string;
  /** `paste` stays on one line, to be copied. */
  faults: { text: string; paste?: string }[];
}

type Spill = [mutant: string, others: string[]];

const style = styleFor(process.stdout);

export async function verify(
  slug: string | undefined,
  { quick, seeds, jobs, updateSnapshots: isUpdating }: VerifyOptions,
): Promise<void> {
  for (const found of foldersOf(slug)) {
    const folder = isUpdating ? await withNewSnapshots(found) : found;
    const assignment = await loadAssignment(folder);
    const { reference } = folder;
    if (folder.model === undefined)
      throw userError`verify needs the assignment's staff folder. Run it in the instructors' repository.`;
    const withHidden = (await loadHidden(folder, assignment)) ?? assignment;
    warnOfDoubtfulTests(withHidden);
    await refuseAnswers(withRoles(folder, assignment));
    if (!reference || assignment.functions.length === 0) {
      console.log(`\n${style.bold(assignment.title)}`);
      await printStarter(folder, assignment);
      continue;
    }
    const expectations = loadExpectations(folder);
    const claims = claimsAbout(assignment, reference, expectations);

    const seedCount = quick ? 1 : seeds;
    console.log(`\n${style.bold(assignment.title)}, on ${plural(seedCount, "seed")}`);
    if (folder.hasOwnStarter) await printStarter(folder, assignment);
    const { findings, transcript } = await testClaims(folder, claims, seedCount, jobs);
    findings.forEach(print);
    keepTranscript(folder.transcriptFile, transcript);
    if (quick) continue;
    const mutants = await testMutants(folder, assignment, reference, expectations, jobs);
    print(mutants);
    printSpills(mutants.spills);
    printPointings(mutants.pointings);
  }
  console.log(
    process.exitCode ? "\nThe audit failed. Mend the checks, or what the variants declare.\n" : "",
  );
}

/** What an author's own starter earns is for the author to judge, so it never fails the audit. */
async function printStarter(folder: AssignmentFolder, assignment: Assignment): Promise<void> {
  const lines = await describeStarter(folder, assignment);
  for (const line of lines) console.log(paragraph(line, "  · ").join("\n"));
}

/** Records the snapshots, and gives the folder as it is with them. */
async function withNewSnapshots(folder: AssignmentFolder): Promise<AssignmentFolder> {
  for (const { file, count } of await updateSnapshots(folder))
    console.log(`Recorded ${plural(count, "snapshot")} in ${shownPath(file)}.`);
  return readAssignmentFolder(folder.path);
}

async function testClaims(
  folder: AssignmentFolder,
  claims: Claim[],
  seeds: number,
  jobs?: number,
): Promise<{ findings: Finding[]; transcript: string }> {
  const told = new Map<Claim, string>();
  const faults = new Map<Claim, string>();
  const inflated: string[] = [];
  const runs = range(1, seeds).flatMap((seed) => claims.map((claim) => ({ claim, seed })));
  await forEachInPool(
    "Variants",
    runs,
    async ({ claim, seed }, grade) => {
      if (seed > 1 && faults.has(claim)) return;
      const task = { folder, source: claim.source, file: claim.name, seed };
      const report = await grade({ ...task, explains: seed === 1 ? "first" : undefined });
      const found = [...claim.test(report), ...report.crashes];
      if (found.length > 0) faults.set(claim, `${claim.name} (seed ${seed}): ${found.join(" ")}`);

      if (seed > 1) return;
      told.set(claim, renderTold(report));
      // A grade of its own, since one that shared the first's attempts could never be higher. On
      // every seed, that would double the time.
      const { score } = await grade({ ...task, withoutReference: true });
      if (score > report.score)
        inflated.push(
          `${claim.name} gets ${score} without the reference, and ${report.score} with it. Does a check depend on an earlier run?`,
        );
    },
    jobs,
  );
  const findings = [...new Set(claims.map(({ group }) => group))].map((group) => {
    const members = claims.filter((claim) => claim.group === group);
    const found = members.flatMap((claim) => faults.get(claim) ?? []);
    return {
      summary: `${members.length - found.length}/${members.length} ${group}`,
      faults: found.map((text) => ({ text })),
    };
  });
  const summary = `${claims.length - inflated.length}/${claims.length} score no higher without the reference, on seed 1`;
  return {
    findings: [...findings, { summary, faults: inflated.map((text) => ({ text })) }],
    transcript: claims.map((claim) => told.get(claim)).join(""),
  };
}

function keepTranscript(file: string, text: string): void {
  const last = existsSync(file) ? readFileSync(file, "utf8").replaceAll("\r\n", "\n") : undefined;
  if (last === text) return;
  writeFileSync(file, text);
  const news = last ? "has changed. Read the diff of" : "about each variant is now in";
  console.log(paragraph(`What a student is told ${news} ${shownPath(file)}.`, "    ").join("\n"));
}

async function testMutants(
  folder: AssignmentFolder,
  assignment: Assignment,
  reference: Submission,
  { allowedMutants }: Expectations,
  jobs?: number,
): Promise<Finding & { pointings: Pointing[]; spills: Spill[] }> {
  const starter = folder.hasOwnStarter ? folder.shippedStarter() : {};
  const written = Object.entries(reference).filter(([file, text]) => text !== starter[file]);
  const byFile = written.map(([file, text]) => mutantsOf(file, text, assignment));
  const mutants = (await Promise.all(byFile)).flat();
  const { hidden } = await officialJob(folder, reference);
  const checks = checksOf({ functions: officialFunctions(assignment, hidden) });
  const spills: Spill[] = [];
  const survivors: string[] = [];
  const pointings: Pointing[] = [];
  const faults: Finding["faults"] = [];
  await forEachInPool(
    "Mutants",
    mutants,
    async ({ name, file, source, unit }, grade) => {
      const report = await grade({
        folder,
        source: { ...reference, [file]: source },
        file: name,
        seed: DEFAULT_SEED,
        explains: "first",
      });
      const { score, maxScore, problem, syntaxErrors } = report;
      if (problem || syntaxErrors)
        faults.push({ text: `This mutant does not parse, so it proves nothing: ${name}` });
      faults.push(...report.crashes.map((text) => ({ text, paste: name })));
      if (score === maxScore) return void survivors.push(name);
      const pointing = pointingOf(reference[file], source, report, file);
      if (pointing) pointings.push(pointing);
      const others = spillOf(unit, checks, report);
      if (others) spills.push([name, others]);
    },
    jobs,
  );
  // Each entry excuses one mutant, so that a twin with the same name cannot hide behind it.
  const unused = Object.values(allowedMutants).flat();
  const escaped = survivors
    .sort()
    .filter((name) => !unused.includes(name) || !unused.splice(unused.indexOf(name), 1));
  return {
    pointings,
    spills,
    summary: `${mutants.length - survivors.length}/${mutants.length} mutants caught, and ${survivors.length - escaped.length} allowed by the spec`,
    faults: [
      ...faults,
      ...escaped.map((paste) => ({
        text: "Gets full marks. Add a check, or list it in allowedMutants, in staff/variants.ts:",
        paste,
      })),
      ...unused.map((paste) => ({
        text: "No longer survives. Take it out of allowedMutants:",
        paste,
      })),
    ],
  };
}

/** These never fail the audit: where a unit's own checks miss a mutant, only others' can catch it. */
function printSpills(all: Spill[]): void {
  if (all.length === 0) return;
  const wider = all.filter(([, others]) => others.length > 0).sort();
  const mark = wider.length === 0 ? style.green(MARKS.passed) : style.yellow("!");
  console.log(
    `  ${mark} ${all.length - wider.length}/${all.length} caught mutants of one unit lose only its checks`,
  );
  for (const [name, others] of wider)
    console.log(paragraph(`${name} also costs ${others.join(", ")}.`, "    - ").join("\n"));
}

function printPointings(all: Pointing[]): void {
  if (all.length === 0) return;
  const share = (of: (each: Pointing) => number | boolean): string =>
    `${Math.round((100 * all.reduce((sum, each) => sum + Number(of(each)), 0)) / all.length)}%`;
  const text =
    `Of the caught mutants of one line (${all.length}), that very line is named for ${share(({ isRight }) => isRight === true)}, ` +
    `and another for ${share(({ isRight }) => isRight === false)}. A blind pick would name it for ${share(({ byLuck }) => byLuck)}.`;
  console.log(paragraph(text, "    ").join("\n"));
}

function print({ summary, faults }: Finding): void {
  console.log(
    `  ${faults.length === 0 ? style.green(MARKS.passed) : style.red(MARKS.failed)} ${summary}`,
  );
  for (const { text, paste } of faults) {
    console.log(paragraph(text, "    - ").join("\n"));
    if (paste) console.log(`      ${JSON.stringify(paste)}`);
    process.exitCode = 1;
  }
}

// Looks for an answer in the code that students get. It goes by what the code does, so it finds one
// that shares no text with the reference.
import { listed, userError } from "@gridbook/common";
import { type Assignment, checksOf } from "@gridbook/grader/front-end";
import { Program, type Submission } from "@gridbook/source";
import path from "node:path";
import { filesWithRole, type FolderWithRoles } from "../../assignment/roles";
import { readText } from "../../disk/files";
import { shownPath } from "../../disk/invocation";
import { starterOf } from "../../starter/starter";
import { type Behaviour, behaviourOf, behavesLike } from "./behaviour";
import { classesIn, usesClass } from "./classes";
import { refuseSolvedStarter } from "./solved-starter";
import { type Candidate, candidatesIn, pastedRunner } from "./pasted";

export interface Answer {
  /** The file or the class that holds it, as the give list would name it. */
  holder: string;
  /** A sentence that says how this is known. */
  evidence: string;
}

/** The code that students get. */
interface HandedOut {
  /** The tests, and each file that they or the reference import. */
  files: Submission;
  starter: Submission;
  /** The reference's exported classes that no test is about. The starter has them whole. */
  classes: string[];
}

/** The answers in what would be handed out, apart from those that the author has named. */
export async function answersIn(folder: FolderWithRoles): Promise<Answer[]> {
  const { assignment, reference, named } = folder;
  if (!reference) return [];
  const handedOut = handedOutCodeOf(folder, reference);
  const answers = [
    ...testedExports(assignment, handedOut),
    ...matchingClasses(assignment, handedOut),
    ...(await matchingFunctions(assignment, reference, handedOut)),
    ...classesDoingTheWork(reference, handedOut),
  ];
  return answers.filter(
    ({ holder }) => !named.files.includes(holder) && !named.classes.includes(holder),
  );
}

export async function refuseAnswers(folder: FolderWithRoles): Promise<void> {
  await refuseSolvedStarter(folder);
  const answers = await answersIn(folder);
  if (answers.length === 0) return;
  const evidence = answers.map((answer) => `  ${answer.evidence}`).join("\n");
  const holders = [...new Set(answers.map(({ holder }) => holder))];
  const settings = shownPath(folder.settingsFile);
  throw userError`${folder.assignment.slug} cannot be handed out, since students would get an answer in ${listed(holders)}.\n\n${evidence}\n\nIf students are to write that code, put it in the solution, with tests that are about it. If the tests need its results, write those out or record them as snapshots. If it is meant to be given, say so in ${settings}:\n\n  give: [${holders.join(", ")}]`;
}

function handedOutCodeOf(folder: FolderWithRoles, reference: Submission): HandedOut {
  const { assignment } = folder;
  const isImported = (name: string): boolean =>
    `./${name}` in assignment.suite.files || `./${name}` in assignment.modules;
  const names = filesWithRole(folder, "test", "given", "data")
    .filter(isImported)
    .filter((name) => !name.endsWith(".snap"));
  const graded = assignment.functions.map(({ name }) => name);
  const classes = new Program(reference).exported
    .filter(({ kind, name }) => kind === "class" && !graded.includes(name))
    // The author's own starter has only what they wrote into it.
    .filter(() => !folder.hasOwnStarter)
    .map(({ name }) => name);
  return {
    files: Object.fromEntries(names.map((name) => [name, readText(path.join(folder.path, name))])),
    starter: starterOf(folder, assignment),
    classes,
  };
}

const codeFilesIn = (files: Submission): [name: string, source: string][] =>
  Object.entries(files).filter(([name]) => /\.[cm]?[jt]s$/.test(name));

/** Tests that are about a given export show that students were meant to write it. */
function testedExports(assignment: Assignment, { files }: HandedOut): Answer[] {
  const topics = checksOf(assignment).flatMap(({ names, subjects }) => {
    const describes = names.slice(0, -1).map((title) => title.replace(/\(.*/, "").trim());
    // A test's own title is prose, so its words count only if it uses none of the student's code.
    return subjects.length > 0 ? describes : names.flatMap((title) => title.split(/\W+/));
  });
  const students = assignment.exports.map(({ name }) => name);
  return codeFilesIn(files).flatMap(([file, source]) =>
    new Program({ [file]: source }).exported
      .filter(({ kind, name }) => kind !== "value" && topics.includes(name))
      .filter(({ name }) => !students.includes(name))
      .map(({ name }) => ({ holder: file, evidence: `There are tests of ${name}, in ${file}.` })),
  );
}

/** A class that implements every graded method of another is a model of that one. */
function matchingClasses({ exports, functions }: Assignment, handedOut: HandedOut): Answer[] {
  const graded = exports.filter(({ name }) => functions.some((spec) => spec.name === name));
  const answers: Answer[] = [];
  for (const [file, source] of codeFilesIn({ ...handedOut.files, ...handedOut.starter })) {
    const isStarter = file in handedOut.starter;
    for (const { name, members, workingMembers } of classesIn(file, source)) {
      if (isStarter && !handedOut.classes.includes(name)) continue;
      const original = graded.find(
        ({ methods = [] }) =>
          methods.every((method) => members.includes(method)) &&
          methods.some((method) => workingMembers.includes(method)),
      );
      if (!original) continue;
      const evidence = `The class ${name}, in ${file}, has every graded method of ${original.name}.`;
      answers.push({ holder: isStarter ? name : file, evidence });
    }
  }
  return answers;
}

/** Tries each function and method that students get as the answer to each graded function. */
async function matchingFunctions(
  assignment: Assignment,
  reference: Submission,
  { files, starter, classes }: HandedOut,
): Promise<Answer[]> {
  const all = { ...files, ...starter };
  const answers: Answer[] = [];
  let behaviours: Behaviour[] | undefined;
  for (const [file, source] of codeFilesIn(all)) {
    const isStarter = file in starter;
    const isGiven = ({ owner }: Candidate): boolean => !isStarter || classes.includes(owner);
    const candidates = candidatesIn(file, source).filter(isGiven);
    if (candidates.length === 0) continue;
    behaviours ??= await behavioursOf(assignment, reference);
    const runner = pastedRunner(all, file, candidates, assignment.data);
    for (const behaviour of behaviours) {
      for (const [index, { owner, label }] of candidates.entries()) {
        if (!(await behavesLike(runner, index, behaviour))) continue;
        const evidence = `${label}, in ${file}, gives the results of ${behaviour.name} on the tests' inputs.`;
        answers.push({ holder: isStarter ? owner : file, evidence });
        break;
      }
    }
  }
  return answers;
}

async function behavioursOf(assignment: Assignment, reference: Submission): Promise<Behaviour[]> {
  const behaviours: Behaviour[] = [];
  for (const spec of assignment.functions) {
    const exported = assignment.exports.find(({ name }) => name === spec.name);
    if (exported?.kind !== "function" || exported.isProgram || exported.isScript) continue;
    const behaviour = await behaviourOf(assignment, reference, spec);
    if (behaviour) behaviours.push(behaviour);
  }
  return behaviours;
}

/** The reference leaves part of a graded job to such a class, so students would get that part done. */
function classesDoingTheWork(reference: Submission, { classes }: HandedOut): Answer[] {
  const files = Object.entries(reference);
  return files
    .flatMap(([file, source]) => classesIn(file, source))
    .filter(({ name, workingMembers }) => classes.includes(name) && workingMembers.length > 0)
    .filter(({ name }) => files.some(([file, source]) => usesClass(file, source, name, classes)))
    .map(({ name }) => ({
      holder: name,
      evidence: `The solution leaves part of its work to the class ${name}, which no test is about.`,
    }));
}

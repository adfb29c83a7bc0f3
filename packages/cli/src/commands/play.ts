// Runs a student's program in the terminal: in the sandbox, or on plain Node for a debugger.
import { textOf, UserError, userError, type Message } from "@gridbook/common";
import { commandLine, folderOf, shownPath, type FileChoice } from "@gridbook/course";
import { engine, officialJob } from "@gridbook/course/direct";
import { Playground, reseeded, type Turn } from "@gridbook/feedback";
import type { Job } from "@gridbook/grader/front-end";
import { NativeProgram } from "@gridbook/feedback/native";
import { keyboard, readStandardInputLine } from "@gridbook/kit/keyboard";
import { END_OF_INPUT } from "@gridbook/sandbox";
import { randomInt } from "node:crypto";
import { createInterface } from "node:readline";
import { isatty } from "node:tty";
import { COULD_NOT_RUN, renderError } from "../render/error";
import { problemLines } from "../render/failure";
import { paragraph, styleFor } from "../render/style";
import { chosenWork } from "./work";

export interface PlayOptions extends FileChoice {
  seed?: number;
  debug?: boolean;
}

/** Where one of the student's files is on disk. */
type PathOf = (name?: string) => string;

export async function play(slug: string, options: PlayOptions): Promise<void> {
  const folder = folderOf(slug);
  const { files, paths, place } = await chosenWork(folder, options);
  const pathOf: PathOf = (name = "") => paths[name] ?? place;
  const job = await officialJob(folder, files, options.seed ?? randomInt(2 ** 31));
  const name = programNameOf(job);

  const playground = new Playground(engine, job);
  await refuseUnplayable(playground, job, name, pathOf);
  for (const note of await playground.notes()) {
    console.error(paragraph(textOf(note), "Note   ").join("\n"));
  }

  if (options.debug) return playOnNode(job, name, pathOf, options.seed);
  if (options.seed === undefined) return playInSandbox(playground, pathOf);
  const assignment = reseeded(job.assignment, options.seed);
  return playInSandbox(new Playground(engine, { ...job, assignment }), pathOf);
}

function programNameOf({ assignment }: Job): string {
  const program = assignment.exports.find(({ isProgram }) => isProgram);
  if (program) return program.name;
  throw userError`${assignment.title} has no main function, so there is nothing to play.`;
}

async function refuseUnplayable(
  playground: Playground,
  job: Job,
  name: string,
  pathOf: PathOf,
): Promise<void> {
  const obstacle = await playground.obstacleTo(name);
  if (!obstacle) return;
  if (obstacle.kind !== "not-started" || !obstacle.at) stop(obstacle, pathOf);
  const { file, line } = obstacle.at;
  const demo = job.reference
    ? ` To try the finished game, run:\n\n  ${commandLine("play", job.assignment.slug, "--solution")}`
    : "";
  throw userError`${name} is not written yet, so there is nothing to play. It is on line ${line} of ${shownPath(pathOf(file))}.${demo}`;
}

async function playInSandbox(playground: Playground, pathOf: PathOf): Promise<void> {
  process.on("SIGINT", leave);
  const typed: string[] = [];
  let turn = await playground.play(typed);
  show(turn, pathOf);
  if (!turn.wantsInput) return;

  for await (const line of createInterface({ input: process.stdin })) {
    echo(line);
    typed.push(line);
    turn = await playground.play(typed);
    show(turn, pathOf);
    // An input that is still open would keep the process alive.
    if (!turn.wantsInput) return void process.stdin.destroy();
  }

  // Some programs answer once the input ends. For any other, the end means that the player has left.
  turn = await playground.play([...typed, END_OF_INPUT]);
  if (turn.wantsInput || turn.problem) process.stdout.write("\n");
  else show(turn, pathOf);
}

function show({ events, problem, source }: Turn, pathOf: PathOf): void {
  for (const [kind, text] of events) {
    if (kind !== "typed") process.stdout.write(text);
  }
  if (problem) stop({ kind: "error", words: [problem], ...source }, pathOf);
}

async function playOnNode(job: Job, name: string, pathOf: PathOf, seed?: number): Promise<void> {
  keyboard.readLine = (): string => {
    const line = readStandardInputLine() ?? leave();
    echo(line.replace(/\r?\n$/, ""));
    return line;
  };
  const program = new NativeProgram(engine, job, name);
  const ending = await program.run({ pathOf, seed, onSyntaxError: (error) => stop(error, pathOf) });
  if (ending?.kind === "interrupted") leave();
  if (ending) stop(ending, pathOf);
}

/** A terminal shows what is typed. Piped input is shown too, so that the game reads the same. */
function echo(line: string): void {
  if (!isatty(0)) process.stdout.write(`${line}\n`);
}

function leave(): never {
  process.stdout.write("\n");
  process.exit(0);
}

function stop(problem: Message, pathOf: PathOf): never {
  if (problem.excerpt) {
    const file = shownPath(pathOf(problem.at?.file));
    console.error(`\n${problemLines(problem, styleFor(process.stderr), file).join("\n")}\n`);
  } else {
    console.error(renderError(new UserError(textOf(problem))));
  }
  process.exit(COULD_NOT_RUN);
}

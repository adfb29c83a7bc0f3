import { textOf, UserError, userError, type Message } from "@gridbook/common";
import { commandLine, folderOf, shownPath, type FileChoice } from "@gridbook/course";
import { engine, officialJob } from "@gridbook/course/direct";
import { NativeProgram } from "@gridbook/grader/native";
import { keyboard, readStandardInputLine } from "@gridbook/kit/keyboard";
import { isatty } from "node:tty";
import { renderError } from "../render/error";
import { problemLines } from "../render/failure";
import { paragraph, styleFor } from "../render/style";
import { chosenWork } from "./work";

export interface PlayOptions extends FileChoice {
  seed?: number;
}

/** Runs the student's `main` on plain Node, with no sandbox, so that a debugger works. */
export async function play(slug: string, options: PlayOptions): Promise<void> {
  const folder = folderOf(slug);
  const { files, paths, place } = await chosenWork(folder, options);
  const pathOf = (name = ""): string => paths[name] ?? place;
  const job = await officialJob(folder, files, options.seed);
  const { title, exports } = job.assignment;
  const { name } = exports.find(({ isProgram }) => isProgram) ?? {};
  if (!name) throw userError`${title} has no main function, so there is nothing to play.`;

  const program = new NativeProgram(engine, job, name);
  const obstacle = await program.obstacle();
  if (obstacle?.kind === "not-started") {
    const demo = job.reference
      ? ` To try the finished game, run:\n\n  ${commandLine("play", job.assignment.slug, "--solution")}`
      : "";
    throw userError`${name} is not written yet, so there is nothing to play. It is on line ${obstacle.at!.line} of ${shownPath(pathOf(obstacle.at!.file))}.${demo}`;
  }
  if (obstacle) stop(obstacle, pathOf(obstacle.at?.file));
  for (const note of await program.notes())
    console.error(paragraph(textOf(note), "Note   ").join("\n"));

  keyboard.readLine = readLineOrLeave;
  const ending = await program.run({
    pathOf,
    seed: options.seed,
    onSyntaxError: (error) => stop(error, pathOf(error.at.file)),
  });
  if (ending?.kind === "interrupted") leave();
  if (ending) stop(ending, pathOf(ending.at?.file));
}

function readLineOrLeave(): string {
  const line = readStandardInputLine() ?? leave();
  // A terminal shows what is typed. Piped input is shown too, so that the game reads the same.
  if (!isatty(0)) process.stdout.write(`${line.replace(/\r?\n$/, "")}\n`);
  return line;
}

function leave(): never {
  process.stdout.write("\n");
  process.exit(0);
}

function stop(problem: Message, file: string): never {
  console.error(
    problem.excerpt
      ? `\n${problemLines(problem, styleFor(process.stderr), shownPath(file)).join("\n")}\n`
      : renderError(new UserError(textOf(problem))),
  );
  process.exit(2);
}

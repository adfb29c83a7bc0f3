// The command line. Each command's code is loaded only when it runs, to keep start-up short.
import { DEFAULT_SEED } from "@gridbook/sandbox";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { RENDERERS } from "./render";
import { COULD_NOT_RUN, renderError } from "./render/error";

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

function share(text: string): [number, number] {
  const [own, all] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (own >= 1 && own <= all) return [own, all];
  throw new InvalidArgumentError("Give your number and the number of markers, such as 3/8.");
}

/** Commander would keep the last one, and the tests in the others would be lost. */
function onlyTestFile(file: string, earlier?: string): string {
  if (earlier === undefined) return file;
  throw new InvalidArgumentError(
    `${earlier} is given already. To take several test files, give their folder with --from.`,
  );
}

const collect = (value: string, all: string[] = []): string[] => [...all, value];

const seed = wholeNumber(-(2 ** 31), 2 ** 31 - 1);
const fileOption = (verb: string): Option =>
  new Option("--file <path>", `${verb} this file, folder or zip instead`).conflicts("solution");

const seedOption = (): Option =>
  new Option("--seed <n>", "seed for the random cases").argParser(seed).default(DEFAULT_SEED);
const showHiddenOption = (): Option =>
  new Option("--show-hidden", "let students see why they failed a hidden check");
const jobsOption = (): Option =>
  new Option("--jobs <n>", "how many files to grade at once").argParser(wholeNumber(1, 256));

function createProgram(): Command {
  const program = new Command("gridbook")
    .description("Grades assignments, and publishes a course.")
    .showHelpAfterError("Add --help to see what this command takes.")
    .exitOverride();
  const command = (name: string, description: string): Command =>
    program.command(name).description(description);

  command("grade", "run an assignment's checks on your file, and explain the first failure")
    .argument("[slug]", "the assignment; without one, every assignment")
    .addOption(fileOption("grade"))
    .option("--solution", "grade the reference solution")
    .option("--watch", "grade again each time the file is saved")
    .option("--types", "add the type checker's complaints, which cost no points")
    .option("--trace", "show the first failing call line by line")
    .option("--only <name>", "grade one function, or one file")
    .addOption(seedOption())
    .addOption(
      new Option("--format <format>", "how to write the report")
        .choices(Object.keys(RENDERERS))
        .default("text"),
    )
    .option("--output <path>", "save the report in this file")
    .option("--min-score <n>", "exit with 1 if the score is lower", wholeNumber(0, 1000))
    .action(async (slug, options) => (await import("./commands/grade")).grade(slug, options));

  command("play", "run your main function in this terminal")
    .argument("<slug>", "the assignment")
    .addOption(fileOption("play"))
    .option("--solution", "play the reference solution")
    .option("--seed <n>", "make the same random choices on every run", seed)
    .option("--debug", "run on plain Node, outside the sandbox, so that a debugger works")
    .action(async (slug, options) => (await import("./commands/play")).play(slug, options));

  command("stub", "write an assignment's starter file")
    .argument("[slug]", "the assignment; without one, every assignment")
    .option("--replace", "start again, keeping the old file as a .bak file")
    .option("--check", "write nothing, and fail if a starter file is out of date")
    .action(async (slug, options) => (await import("@gridbook/course/stub")).stub(slug, options));

  command("verify", "audit an assignment's checks against right answers, mistakes and mutants")
    .argument("[slug]", "the assignment; without one, every assignment")
    .option("--quick", "one seed, and no mutants")
    .option("--update-snapshots", "first record the tests' snapshots from the reference")
    .option("--seeds <n>", "how many seeds to try", wholeNumber(1, 10_000), 20)
    .addOption(jobsOption())
    .action(async (slug, options) => (await import("./commands/verify")).verify(slug, options));

  command("handout", "make the students' repository, without the solutions")
    .argument("[slugs...]", "the assignments; without one, all that are released")
    .requiredOption("--out <folder>", "a new or empty folder, or a handout to update")
    .option("--classroom50", "leave out the workflow, since Classroom 50 grades by itself")
    .action(async (slugs, options) =>
      (await import("@gridbook/course/handout")).handout(slugs, options),
    );

  command("grade-class", "grade a whole class, and write grades.csv and feedback pages")
    .argument("<slug>", "the assignment")
    .argument("<submissions>", "a folder per student, or an LMS download: a folder or a zip")
    .requiredOption(
      "--out <folder>",
      "where to write; use the same one to regrade, or to add late work",
    )
    .option("--replace", "drop the students of earlier downloads that this one lacks")
    .option("--explain", "find each failing function's line by experiment, at up to a second each")
    .option("--gradebook <file>", "a Canvas export or Moodle worksheet to fill in")
    .option("--column <name>", "the gradebook's column for this assignment")
    .option("--overwrite", "replace the numbers in that column that no run gave")
    .option("--due <time>", "in place of course.yaml's due date, such as 2027-02-28T23:59")
    .option("--unfinished", "score students who are not fully marked, with 0 for each missing mark")
    .addOption(showHiddenOption())
    .addOption(seedOption())
    .addOption(jobsOption())
    .action(async (slug, place, options) =>
      (await import("./commands/grade-class")).runClass(slug, place, options),
    );

  command("mark", "open a page to mark a class by hand, and to comment on its code")
    .argument("<out>", "the folder that grade-class wrote")
    .option("--as <name>", "your name, which your file in marks/ gets")
    .option("--share <k/n>", "only the kth of n lasting shares of the class, such as 3/8", share)
    .option("--port <n>", "the port to serve on; any free one by default", wholeNumber(1, 65535))
    .action(async (out, options) => (await import("./commands/mark")).mark(out, options));

  command("classroom50", "make an autograder for Classroom 50, with the public checks")
    .argument("<slug>", "the assignment")
    .requiredOption("--out <folder>", "its folder: <classroom>/autograders/<assignment>")
    .action(async (slug, options) =>
      (await import("@gridbook/course/classroom50")).classroom50(slug, options),
    );

  command("gradescope", "make an autograder for Gradescope")
    .argument("<slug>", "the assignment")
    .requiredOption("--out <file.zip>", "the zip to write")
    .addOption(showHiddenOption())
    .addOption(seedOption())
    .action(async (slug, options) =>
      (await import("@gridbook/course/gradescope")).gradescope(slug, options),
    );

  command("init", "start a course of your own, in a new folder")
    .argument("[folder]", "where to write it; without one, here")
    .addOption(
      new Option("--language <language>", "what students write")
        .choices(["javascript", "typescript"])
        .default("typescript"),
    )
    .option("--title <title>", "the course's name; by default its folder's")
    .option("--time-zone <zone>", "such as Europe/Berlin; by default this computer's")
    .action(async (folder, options) =>
      (await import("@gridbook/course/init")).init(folder, options),
    );

  command("dev", "preview the course's site, and reload it after each edit")
    .option("--port <n>", "the port to serve on; 4321 by default", wholeNumber(1, 65535))
    .action(async (options) => (await import("./commands/site")).dev(options));

  command("build", "write the course's site to dist, for any static host").action(async () =>
    (await import("./commands/site")).build(),
  );

  command("new-assignment", "add an assignment: a small one to edit, or one that you have")
    .argument("<slug>", "its folder's name, such as tic-tac-toe")
    .addOption(
      new Option(
        "--from <folder>",
        "a repository, or one exercise's folder in it, to take as it stands",
      ).conflicts("tests"),
    )
    .option("--without <path>", "with --from, a file or a folder in it to leave out", collect)
    .option("--run-skipped", "with --from, count the tests that have an x or a .skip too")
    .option(
      "--tests <file>",
      "a Jest file that imports the student's module by a relative path",
      onlyTestFile,
    )
    .option(
      "--solution <path>",
      "with --from, the folder of a finished copy; with --tests, each file that passes them",
      collect,
    )
    .action(async (slug, options) =>
      (await import("@gridbook/course/new-assignment")).newAssignment(slug, options),
    );

  return program;
}

/** These have nothing to do once nobody reads them, and might never end. */
const ONLY_PRINT = ["grade", "play"];

export async function main(): Promise<void> {
  for (const stream of [process.stdout, process.stderr])
    stream.on("error", (error: NodeJS.ErrnoException) => {
      // The reader of a pipe, such as `head`, has seen enough. A command that writes files goes on.
      if (error.code === "EPIPE") return ONLY_PRINT.includes(process.argv[2]) && process.exit();
      if (stream === process.stdout) console.error(renderError(error));
      process.exit(COULD_NOT_RUN);
    });
  try {
    // pnpm passes on the "--" that npm users type before their flags.
    await createProgram().parseAsync(process.argv.filter((arg) => arg !== "--"));
  } catch (error) {
    if (!(error instanceof CommanderError)) console.error(renderError(error));
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
  }
}

// The compiler is slow to load and may not be installed, so it is asked only when it can help.
import { textOf, userError, type Message } from "@gridbook/common";
import type { AssignmentFolder } from "@gridbook/course";
import type * as Advice from "@gridbook/course/type-advice";
import type { Report } from "@gridbook/feedback/report";
import type { Submission } from "@gridbook/source";
import { paragraph, styleFor } from "../render/style";

const MAX_SHOWN = 3;

async function loadCompiler(): Promise<typeof Advice | undefined> {
  try {
    return await import("@gridbook/course/type-advice");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "MODULE_NOT_FOUND" && message.includes("'typescript'")) return undefined;
    throw error;
  }
}

export async function typeNotes(folder: AssignmentFolder, source: Submission): Promise<Message[]> {
  const compiler = await loadCompiler();
  if (compiler) return compiler.typeAdvice(folder, source);
  throw userError`--types needs TypeScript, which is not installed here. Run the install command in README.md once, or grade without --types.`;
}

/** Follows a report in the terminal with the complaints inside the functions that failed. */
export async function showComplaints(
  folder: AssignmentFolder,
  source: Submission,
  report: Report,
): Promise<void> {
  const failed = report.functions.flatMap((result) =>
    result.checks.flatMap(({ failure, methods }) => (failure ? (methods ?? [result]) : [])),
  );
  // The compiler misreads what follows a syntax error.
  if (report.syntaxErrors || !failed.some(({ at }) => at)) return;
  await new Promise((resolve) => process.stdout.write("", resolve));
  const compiler = await loadCompiler();
  const complaints = (await compiler?.complaintsAbout(folder, source)) ?? [];
  const texts = complaints.flatMap(({ at, text, within, isAboutAnnotations }) => {
    const owner = failed.find(
      (each) =>
        within &&
        each.at?.file === at.file &&
        within[0] <= each.at.line &&
        each.at.line <= within[1],
    );
    return owner && !isAboutAnnotations ? [`In ${owner.name}, line ${textOf([at])}: ${text}`] : [];
  });
  const shown = [...new Set(texts)];
  if (shown.length === 0) return;
  if (shown.length > MAX_SHOWN) shown.splice(MAX_SHOWN, Infinity, "Add --types to see more.");
  const { yellow } = styleFor(process.stdout);
  const lines = [
    ...paragraph("The type checker has found something that may be the cause.", "Types  ", yellow),
    ...shown.flatMap((text) => paragraph(text, " ".repeat(7))),
  ];
  console.log(`${lines.join("\n")}\n`);
}

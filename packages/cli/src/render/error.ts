import { paragraph, styleFor } from "./style";

/** Exit 1 is kept for a score below --min-score, and for an audit that fails. */
export const COULD_NOT_RUN = 2;

/** What to do about a failed system call, by its code. */
const REMEDIES: Record<string, string> = {
  ENOSPC: "The disk is full. Free some space, and run this again.",
  EDQUOT: "Your disk quota is used up. Free some space, and run this again.",
  EFBIG: "A file is larger than this disk or account allows. Write to another place.",
  EROFS: "That disk is read-only. Write to another place.",
  EISDIR: "That is a folder, where a file is needed.",
  ENOTDIR: "A part of that path is a file, where a folder is needed.",
  ENAMETOOLONG: "The path is too long. Use a shorter one.",
  EMFILE: "Too many files are open. Close some programs, and run this again.",
};
const USUAL_REMEDY =
  "Check the path and its permissions, and close any program that has the file open.";

/** A user's error is a message that says what to do. Only the grader's own gets a stack. */
export function renderError(error: unknown): string {
  // By name, because each bundle has a UserError class of its own.
  const { name, message, stack, syscall, code = "" } = error as NodeJS.ErrnoException;
  if (name !== "UserError" && !syscall)
    return `\nThe grader itself failed. This is not your code's fault: please report it.\n\n${stack}\n`;
  const text = syscall ? `${message}. ${REMEDIES[code] ?? USUAL_REMEDY}` : message;
  const [prose, ...rest] = text.split("\n\n");
  const { red } = styleFor(process.stderr);
  return `\n${[paragraph(prose, "Error  ", red).join("\n"), ...rest].join("\n\n")}\n`;
}

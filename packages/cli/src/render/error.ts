import { paragraph, styleFor } from "./style";

/** Exit 1 is kept for a score below --min-score, and for an audit that fails. */
export const COULD_NOT_RUN = 2;

/** A user's error is a message that says what to do. Only the grader's own gets a stack. */
export function renderError(error: unknown): string {
  // By name, because each bundle has a UserError class of its own.
  const { name, message, stack, syscall } = error as NodeJS.ErrnoException;
  if (name !== "UserError" && !syscall)
    return `\nThe grader itself failed. This is not your code's fault: please report it.\n\n${stack}\n`;
  const text = syscall
    ? `${message}. Check the path and its permissions, and close any program that has the file open.`
    : message;
  const [prose, ...rest] = text.split("\n\n");
  const { red } = styleFor(process.stderr);
  return `\n${[paragraph(prose, "Error  ", red).join("\n"), ...rest].join("\n\n")}\n`;
}

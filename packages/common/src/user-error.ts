// The error for a problem that is the user's to fix, as opposed to a bug in Gridbook.
import { printable } from "./text";

/** A problem that the user can fix. The message says how, so no stack trace is shown. */
export class UserError extends Error {
  override name = "UserError";

  /** With a `file`, the message starts with its name. */
  constructor(
    message: string,
    readonly file?: string,
  ) {
    super(file ? `${file}: ${message}` : message);
  }
}

/** What is put into the message is often a user's own text, which must not steer their terminal. */
export const userError = (texts: TemplateStringsArray, ...values: unknown[]): UserError =>
  new UserError(String.raw({ raw: texts }, ...values.map((value) => printable(`${value}`))));

/** Does `work` for every item, and then throws all the users' errors as one. That spares a run for each. */
export function forEachReportingAll<T>(items: Iterable<T>, work: (item: T) => void): void {
  const messages: string[] = [];
  for (const item of items) {
    try {
      work(item);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      messages.push(error.message);
    }
  }
  if (messages.length > 0) throw new UserError(messages.join("\n\n"));
}

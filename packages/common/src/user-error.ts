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

// A test may match an error's message, and its author saw V8's. QuickJS has words of its own.
import type { Program } from "@gridbook/source";

const WORDINGS: [quickJs: RegExp, v8: string][] = [
  [/^'?([\w$]+)'? is not defined$/, "$1 is not defined"],
  [/^'?([\w$]+)'? is not initialized$/, "Cannot access '$1' before initialization"],
  [
    /^cannot read property '(.*)' of (null|undefined)$/,
    "Cannot read properties of $2 (reading '$1')",
  ],
  [
    /^cannot set property '(.*)' of (null|undefined)$/,
    "Cannot set properties of $2 (setting '$1')",
  ],
  [/^'(.*)' is read-only$/, "Cannot assign to read only property '$1' of object"],
  [/^invalid array length$/, "Invalid array length"],
];

const declaresConstant = ({ files }: Program, name: string): boolean =>
  files.some(({ scopes }) =>
    scopes.declarations.some(({ id, kind }) => id.name === name && kind === "const"),
  );

function messageInNode(message: string, program: Program): string {
  // QuickJS has the same words for a constant and for a frozen field.
  const readOnly = /^'(.*)' is read-only$/.exec(message)?.[1];
  if (readOnly && declaresConstant(program, readOnly)) return "Assignment to constant variable.";
  const wording = WORDINGS.find(([pattern]) => pattern.test(message));
  return wording ? message.replace(...wording) : message;
}

/** Gives the engine's common errors the messages that they have in Node. */
export function rewordAsNode(thrown: unknown, program: Program): void {
  const isEngines = [TypeError, ReferenceError, RangeError].some((kind) => thrown instanceof kind);
  if (!isEngines) return;
  const error = thrown as Error;
  const message = messageInNode(String(error.message), program);
  if (message !== error.message) Reflect.set(error, "message", message);
}

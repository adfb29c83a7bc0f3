// Describes an error that student code threw, as JSON for the host.
import { getOwnPropertyDescriptor, getPrototypeOf } from "../values/primordials";
import { quote } from "./terminal";

const OriginalError = Error;

/** How many characters of each are sent. */
const MAX_NAME = 60;
const MAX_MESSAGE = 300;
const MAX_STACK = 2000;

export function ownName(value: object): string {
  const name: unknown = getOwnPropertyDescriptor(value, "name")?.value;
  return typeof name === "string" ? name : "";
}

export function classNameOf(prototype: object): string {
  const owner: unknown = getOwnPropertyDescriptor(prototype, "constructor")?.value;
  return typeof owner === "function" ? ownName(owner) : "";
}

/** The `error` of a reply, after a comma, if this is one. */
export function describeError(error: unknown): string {
  if (!(error instanceof OriginalError)) return "";
  let classes = "";
  for (let at = getPrototypeOf(error); at; at = getPrototypeOf(at))
    classes += `${classes && ","}${quote(classNameOf(at), MAX_NAME)}`;
  const { name, message, stack } = error;
  return `,"error":{"name":${quote(`${name}`, MAX_NAME)},"message":${quote(`${message}`, MAX_MESSAGE)},"stack":${quote(`${stack}`, MAX_STACK)},"classes":[${classes}]}`;
}

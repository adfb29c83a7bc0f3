import { getOwnPropertyDescriptor, getPrototypeOf } from "../values/primordials";
import { quote } from "./terminal";

const OriginalError = Error;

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
    classes += `${classes && ","}${quote(classNameOf(at), 60)}`;
  const { name, message, stack } = error;
  return `,"error":{"name":${quote(`${name}`, 60)},"message":${quote(`${message}`, 300)},"stack":${quote(`${stack}`, 2000)},"classes":[${classes}]}`;
}

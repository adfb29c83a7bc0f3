// Shows a message's words, with its code in the code font.
import { printable, textOf, type Words } from "@gridbook/common";
import type { JSX } from "preact";

/** A message's words. They may quote the student, so they are never markup. */
export function Prose({ words = [] }: { words?: Words }): JSX.Element {
  const drawn = words.map((part) =>
    typeof part === "object" && "code" in part ? (
      <code>{printable(part.code)}</code>
    ) : (
      textOf([part])
    ),
  );
  return <>{drawn}</>;
}

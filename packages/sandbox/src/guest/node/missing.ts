// What Node has, and the sandbox refuses.
import { REFUSED } from "@gridbook/source";
import { absent, refuseReads } from "./unavailable";

export function refuseMissing(): void {
  for (const { names, advice, areObjects } of REFUSED)
    for (const name of names.split(" "))
      Reflect.set(globalThis, name, absent(name, advice, areObjects ? {} : undefined));
  for (const key of ["rawJSON", "isRawJSON"])
    Object.defineProperty(JSON, key, { value: absent(`JSON.${key}`), writable: true });
  refuseReads(
    "RegExp",
    RegExp,
    "$1 $2 $3 $4 $5 $6 $7 $8 $9 $_ $& $+ $` $' input lastMatch lastParen leftContext rightContext",
    "Use what match or exec returns.",
  );
  refuseReads(
    "process",
    process,
    "arch argv0 debugPort execPath pid platform ppid sourceMapsEnabled title version",
  );
}

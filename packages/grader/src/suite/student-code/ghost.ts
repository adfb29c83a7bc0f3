/**
 * Stands for any of the student's code, and allows any use. A test file may need that code just to
 * declare its tests, and a starter may not have it yet.
 */
export const GHOST: object = new Proxy(function (): void {}, {
  get(_, key): unknown {
    if (key === Symbol.iterator) return () => [].values();
    if (key === Symbol.toPrimitive) return () => "";
    return key === "then" ? undefined : GHOST;
  },
  set: () => true,
  apply: () => GHOST,
  construct: () => GHOST,
});

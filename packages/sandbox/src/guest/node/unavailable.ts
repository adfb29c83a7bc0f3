// The one way in which the sandbox says that it lacks something of Node's.

export const NOT_AVAILABLE = "not available when your code is graded";

export function refuse(name: string, advice = ""): never {
  throw new Error(`${name} is ${NOT_AVAILABLE}.${advice && ` ${advice}`}`);
}

/** Takes the place of a function or an object, so that `typeof` works and any use throws. */
export function absent(name: string, advice?: string, like: object = function () {}): object {
  const stop = (): never => refuse(name, advice);
  return new Proxy(like, { get: stop, set: stop, apply: stop, construct: stop, ownKeys: stop });
}

/** Refuses every member that `members` has not. */
export function only<T extends object>(
  name: string,
  members: T,
  advice: Record<string, string> = {},
): T {
  const rest = new Proxy(
    {},
    {
      get: (plain, key) =>
        typeof key === "symbol" || key in plain || ["then", "toJSON", "__esModule"].includes(key)
          ? Reflect.get(plain, key)
          : absent(`${name}.${key}`, advice[key]),
    },
  );
  return Object.setPrototypeOf(members, rest);
}

/** For strings and numbers, reading must throw: `===` would take a stand-in without a word. */
export function refuseReads(name: string, owner: object, keys: string, advice?: string): void {
  for (const key of keys.split(" "))
    Object.defineProperty(owner, key, { get: () => refuse(`${name}.${key}`, advice), set() {} });
}

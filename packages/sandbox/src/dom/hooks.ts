// Ways to be told of what happens inside jsdom. Each holds for every window.

type Method = (this: unknown, ...args: unknown[]) => unknown;

/** Puts `wrapper` round a method. It is given a way to run the method as it was called. */
export function around<Self, Args extends unknown[]>(
  owner: object,
  key: string,
  wrapper: (self: Self, args: Args, run: () => unknown) => unknown,
): void {
  const method: Method = Reflect.get(owner, key);
  if (!method) throw new Error(`jsdom has no ${key}.`);
  function wrapped(this: Self, ...args: Args): unknown {
    return wrapper(this, args, () => Reflect.apply(method, this, args));
  }
  Object.defineProperty(owner, key, { value: wrapped, writable: true, configurable: true });
}

/** Tells `listener` after each write of a property. */
export function afterSet<Self>(owner: object, key: string, listener: (self: Self) => void): void {
  const { get, set } = Object.getOwnPropertyDescriptor(owner, key) ?? {};
  if (!set) throw new Error(`jsdom has no setter of ${key}.`);
  Object.defineProperty(owner, key, {
    get,
    set(this: Self, value: unknown): void {
      set.call(this, value);
      listener(this);
    },
  });
}

const OriginalError = Error;

export const stackNow = (): string => new OriginalError().stack ?? "";

// The global functions that tests share with student code. A test may spy on them or replace them.
import { Random } from "@gridbook/kit";
import { TAPPABLE, type Tappable } from "@gridbook/sandbox";

type Owner = Record<string, unknown>;

const world = globalThis as unknown as Record<string, Owner>;
const ROUTES = new Map(TAPPABLE.map((path) => [path, path.split(".")]));
const defaults = new Map<Tappable, unknown>();

function placeOf(path: Tappable): [owner: Owner | undefined, key: string] {
  const keys = ROUTES.get(path)!;
  const owner = world[keys[0]];
  return keys.length === 2 ? [owner, keys[1]] : [owner?.[keys[1]] as Owner, keys[2]];
}

/** What the test has put in the place of this function, if anything. */
export function spyOn(path: Tappable): unknown {
  const [owner, key] = placeOf(path);
  return owner?.[key] === defaults.get(path) ? undefined : owner?.[key];
}

export function pathOf(owner: unknown, key: PropertyKey): Tappable | undefined {
  return TAPPABLE.find((path) => placeOf(path)[0] === owner && placeOf(path)[1] === key);
}

/** Silences the test's own output and seeds its chance. Returns the way to put all back. */
export function borrowGlobals(seed: number): () => void {
  const { console: realConsole, process: realProcess } = world;
  world.process ??= { stdout: { write: undefined }, env: {}, cwd: () => "/" };
  const random = new Random(~seed);
  const undo = TAPPABLE.map((path) => {
    const [owner, key] = placeOf(path) as [Owner, string];
    const property = Object.getOwnPropertyDescriptor(owner, key);
    if (path === "Math.random") owner[key] = (): number => random.nextDouble();
    else if (path !== "Date.now")
      owner[key] = (): true | undefined => (key === "write" ? true : undefined);
    defaults.set(path, owner[key]);
    return (): unknown =>
      property ? Object.defineProperty(owner, key, property) : Reflect.deleteProperty(owner, key);
  });
  return (): void => {
    undo.forEach((each) => each());
    if (world.console !== realConsole) world.console = realConsole;
    if (!realProcess) delete world.process;
  };
}

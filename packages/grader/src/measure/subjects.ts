// Works out what each test is about.
import { unitsOf, type Part } from "@gridbook/source";
import { exportOf } from "../assignment";

export interface Seen {
  /** Its describes' titles, outermost first, and then its own. */
  names: string[];
  /** The units that the test itself used, on the reference. */
  asked: string[];
}

export interface About {
  /** The export whose row it is in. */
  name: string;
  subjects: string[];
  /** Which of `names` is the export's own describe. */
  namedAt?: number;
}

/** "deposit", "#deposit", "Account.deposit()" and "deposit: adds money" all name deposit. */
const nameIn = (title: string): string | undefined =>
  /^[.#]?([\w$]+(?:[.#][\w$]+)?)(?:\(.*\))?(?:$|\s*:|\s+-)/
    .exec(title.trim())?.[1]
    .replace("#", ".");

/** The deepest describe that names a unit or a class. */
function named({ names, asked }: Seen, parts: Part[]): Partial<About> {
  let found: Partial<About> = {};
  names.slice(0, -1).forEach((title, index) => {
    const word = nameIn(title);
    const part = parts.find(({ name }) => name === word);
    const method = parts
      .filter(
        ({ name }) =>
          name === found.name ||
          word?.startsWith(`${name}.`) ||
          asked.some((unit) => exportOf(unit) === name),
      )
      .flatMap((each) => (each.kind === "class" ? unitsOf(each) : []))
      .find((unit) => unit === word || unit === `${exportOf(unit)}.${word}`);
    if (part)
      found = {
        name: part.name,
        namedAt: index,
        subjects: part.kind === "class" ? undefined : [part.name],
      };
    else if (method) found = { ...found, name: exportOf(method), subjects: [method] };
  });
  return found;
}

/**
 * Without a describe to say so, a test is about what it is the first to call. If that is nothing,
 * it is about the newest of what it calls, since a suite builds on its earlier tests. It is also
 * about whatever its title mentions.
 */
export function attribute(tests: Seen[], parts: Part[]): About[] {
  const firstUse = new Map<string, number>();
  const abouts: About[] = [];
  const isValue = (unit: string): boolean =>
    parts.some(({ name, kind }) => name === unit && kind === "value");
  tests.forEach((test, index) => {
    for (const unit of test.asked) if (!firstUse.has(unit)) firstUse.set(unit, index);
    const { name, namedAt, subjects } = named(test, parts);
    if (name && subjects) return void abouts.push({ name, namedAt, subjects });

    // A constant that goes with a call is given. One that is looked at by itself is an answer.
    const within = test.asked.filter((unit) => !name || exportOf(unit) === name);
    const used = within.every(isValue) ? within : within.filter((unit) => !isValue(unit));
    const newest = Math.max(...used.map((unit) => firstUse.get(unit)!));
    const words = new Set(test.names.at(-1)!.split(/[^\w$]+/));
    const about = used.filter(
      (unit) => firstUse.get(unit) === newest || words.has(unit.split(".").at(-1)!),
    );
    const exports = about.map(exportOf).reverse();
    const row =
      name ??
      exports.find((each) => !abouts.some((other) => other.name === each)) ??
      exports[0] ??
      abouts.at(-1)?.name ??
      parts[0].name;
    abouts.push({ name: row, namedAt, subjects: about });
  });
  return abouts;
}

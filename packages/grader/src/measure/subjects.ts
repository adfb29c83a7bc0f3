// Works out what each test is about.
import { OWN_TESTS, unitsOf, type Export, type Unit } from "@gridbook/source";

export interface Seen {
  /** Its describes' titles, outermost first, and then its own. */
  names: string[];
  /** The units that the test itself used, on the reference. */
  asked: Unit[];
  /** The row for it if it is about no export. Without this, it joins the test before it. */
  file?: string;
}

export interface About {
  /** The export whose row it is in. */
  name: string;
  subjects: Unit[];
  /** Which of `names` is the export's own describe. */
  namedAt?: number;
}

/** "deposit", "#deposit", "Account.deposit()" and "deposit: adds money" all name deposit. */
const nameIn = (title: string): string | undefined =>
  /^[.#]?([\w$]+(?:[.#][\w$]+)?)(?:\(.*\))?(?:$|\s*:|\s+-)/
    .exec(title.trim())?.[1]
    .replace("#", ".");

const isMethod = ({ member }: Unit): boolean => member !== undefined && member !== "constructor";

/** The deepest describe that names a unit or a class. */
function named(
  { names, asked }: Seen,
  exports: Map<string, Export>,
  members: Unit[],
): Partial<About> {
  let found: Partial<About> = {};
  names.slice(0, -1).forEach((title, index) => {
    const word = nameIn(title);
    const whole = exports.get(word!);
    const isNear = (owner: string): boolean =>
      owner === found.name || asked.some((unit) => unit.owner === owner);
    const method = members.find(
      ({ name, owner, member }) => name === word || (member === word && isNear(owner)),
    );
    if (whole)
      found = {
        name: whole.name,
        namedAt: index,
        subjects: whole.kind === "class" ? undefined : unitsOf(whole),
      };
    else if (method) found = { ...found, name: method.owner, subjects: [method] };
  });
  return found;
}

/**
 * Without a describe to say so, a test is about what it is the first to call. If that is nothing,
 * it is about the newest of what it calls, since a suite builds on its earlier tests. It is also
 * about whatever its title mentions.
 */
export function attribute(
  tests: Seen[],
  exports: Export[],
  extendsIt: (name: string, base: string) => boolean,
): About[] {
  const firstUse = new Map<string, number>();
  const abouts: About[] = [];
  const rows = new Set<string>();
  const kinds = new Map(exports.map((each) => [each.name, each]));
  const members = exports.flatMap((each) => (each.kind === "class" ? unitsOf(each) : []));
  const isValue = ({ owner }: Unit): boolean => kinds.get(owner)?.kind === "value";
  const withMethods = new Set(
    tests.flatMap(({ asked }) => asked.filter(isMethod).map(({ owner }) => owner)),
  );
  tests.forEach((test, index) => {
    if (index > 0) rows.add(abouts[index - 1].name);
    for (const { name } of test.asked) if (!firstUse.has(name)) firstUse.set(name, index);
    const { name: title, namedAt, subjects } = named(test, kinds, members);
    const own = test.asked.find(({ name }) => name === OWN_TESTS);
    if (own && title !== OWN_TESTS) return void abouts.push({ name: OWN_TESTS, subjects: [own] });
    // A class with no method of its own is tested on its base's, which would otherwise be given away.
    const inherited = !subjects && !withMethods.has(title!) && test.asked.find(isMethod);
    const name = title && inherited && extendsIt(title, inherited.owner) ? inherited.owner : title;
    if (name && subjects) return void abouts.push({ name, namedAt, subjects });

    // A constant that goes with a call is given. One that is looked at by itself is an answer.
    const within = test.asked.filter((unit) => !name || unit.owner === name);
    const used = within.every(isValue) ? within : within.filter((unit) => !isValue(unit));
    const newest = Math.max(...used.map((unit) => firstUse.get(unit.name)!));
    const words = new Set(test.names.at(-1)!.split(/[^\w$]+/));
    const about = used.filter(
      (unit) => firstUse.get(unit.name) === newest || words.has(unit.member ?? unit.owner),
    );
    const owners = about.map(({ owner }) => owner).reverse();
    const inTitle = test.file === undefined ? undefined : owners.find((each) => words.has(each));
    const row =
      name ??
      inTitle ??
      owners.find((each) => !rows.has(each)) ??
      owners[0] ??
      test.file ??
      abouts.at(-1)?.name ??
      exports[0].name;
    abouts.push({ name: row, namedAt, subjects: about });
  });
  return abouts;
}

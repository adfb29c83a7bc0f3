// What a file is to a handout, by its name there.

export const slugOf = (name: string): string | undefined =>
  /^assignments\/([^/]+)\//.exec(name)?.[1];

export const workOf = (slug: string): string => `assignments/${slug}/${slug}.ts`;
export const starterCopyOf = (slug: string): string => `assignments/${slug}/starter.txt`;
export const measuredOf = (slug: string): string => `assignments/${slug}/measured.json`;

const COPY = ".starter.txt";
/** A student may take notes in the lesson, and still get new checks. */
const LESSON = /\/(README|LESSON)\.md$/;

/** Whether the student is meant to edit it. `all` are the handout's names, among which such a file has its copy. */
export const isWork = (name: string, all: string[]): boolean =>
  name === workOf(slugOf(name) ?? "") || all.includes(name + COPY);

export function isChecks(name: string, all: string[]): boolean {
  const slug = slugOf(name);
  if (slug === undefined || isWork(name, all) || LESSON.test(name)) return false;
  return name !== starterCopyOf(slug) && !name.endsWith(COPY);
}

/** Where the new version of a file is, when the file itself must stay. */
export function offerOf(name: string, all: string[]): string {
  if (!isWork(name, all)) return `${name}.new`;
  return all.includes(name + COPY) ? name + COPY : starterCopyOf(slugOf(name)!);
}

export const slugsAmong = (names: string[]): string[] =>
  [...new Set(names.flatMap((name) => slugOf(name) ?? []))].sort();

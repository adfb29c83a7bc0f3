// What a file is to a handout, by its name there.
import { STARTER_COPY } from "../../assignment/job";

export const slugOf = (name: string): string | undefined =>
  /^assignments\/([^/]+)\//.exec(name)?.[1];

export const workOf = (slug: string): string => `assignments/${slug}/${slug}.ts`;
export const starterCopyOf = (slug: string): string => `assignments/${slug}/${STARTER_COPY}`;
export const measuredOf = (slug: string): string => `assignments/${slug}/measured.json`;

/** The file that the student is meant to edit. */
export const isWork = (name: string): boolean => name === workOf(slugOf(name) ?? "");

export function isChecks(name: string): boolean {
  const slug = slugOf(name);
  return slug !== undefined && !isWork(name) && name !== starterCopyOf(slug);
}

/** Where the new version of a file is, when the file itself must stay. */
export const offerOf = (name: string): string =>
  isWork(name) ? starterCopyOf(slugOf(name)!) : `${name}.new`;

export const slugsAmong = (names: string[]): string[] =>
  [...new Set(names.flatMap((name) => slugOf(name) ?? []))].sort();

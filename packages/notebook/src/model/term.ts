// The order of a term, for the sidebar, the home page, and the links to the previous and the next.
import type { Course } from "@gridbook/course/calendar";
import { byDates } from "@gridbook/course/time";
import type { Group } from "./site-data";
import type { Source } from "./sources";

/** These have places of their own. */
const UNLISTED = ["", "help", "404"];
const LAST = Number.MAX_SAFE_INTEGER;

/** So that week-2 comes before week-10. */
const byName = new Intl.Collator("en", { numeric: true }).compare;

/** Pages with no unit come first, as a syllabus should. Then come the units, and any other lessons. */
export function groupsOf(sources: Source[], { units, dates }: Course): Group[] {
  const published = new Set(sources.map(({ id }) => id));
  const inUnits = new Set(units.flatMap(({ contents }) => contents));
  const datesOf = ({ id, release }: Source): Parameters<typeof byDates>[0] =>
    dates.get(id) ?? { release };
  const others = sources
    .filter(({ id }) => !inUnits.has(id) && !UNLISTED.includes(id))
    .sort(
      (a, b) =>
        (a.frontMatter.order ?? LAST) - (b.frontMatter.order ?? LAST) ||
        byDates(datesOf(a), datesOf(b)) ||
        byName(a.id, b.id),
    );

  const pages = others.filter(({ folder }) => !folder);
  const pagesBefore = (lesson: Source): Source[] =>
    pages.filter(({ frontMatter }) => frontMatter.before === lesson.id);
  const last = others
    .filter(({ folder }) => folder)
    .flatMap((each) => [...pagesBefore(each), each]);

  const groups: Group[] = [
    { ids: pages.filter((page) => !last.includes(page)).map(({ id }) => id) },
    ...units.map(({ title, contents }) => ({
      title,
      ids: contents.filter((id) => published.has(id)),
    })),
    { ids: last.map(({ id }) => id) },
  ];
  return groups.filter(({ ids }) => ids.length > 0);
}

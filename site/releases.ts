// Keeps the assignments that are not yet released out of a build. The dev server shows them.
import { courseFileOf, readCourse, unreleasedIn, type Course } from "@gridbook/course/calendar";
import type { AstroIntegration } from "astro";
import { fileURLToPath } from "node:url";

const ASSIGNMENTS = fileURLToPath(new URL("../assignments", import.meta.url));
const CALENDAR = "virtual:calendar";
/** Stands in a glob for a pattern that leaves out each such folder. */
const PLACEHOLDER = '"!**/<unreleased>/**"';

function readOrExplain(): Course {
  try {
    return readCourse(ASSIGNMENTS);
  } catch (error) {
    // Astro prints the stack, which would bury a message that says what to do.
    if ((error as Error).name === "UserError") (error as Error).stack = "";
    throw error;
  }
}

export const course = readOrExplain();
/** Decided once, so that a release in the middle of a build cannot give half a lesson. */
const unreleased = unreleasedIn(course);

export const releases = (): AstroIntegration => ({
  name: "gridbook-releases",
  hooks: {
    // `addWatchFile` restarts the server for a change that it sees, and it sees none outside the site.
    "astro:server:setup": ({ server }) => void server.watcher.add(courseFileOf(ASSIGNMENTS)),
    "astro:config:setup": ({ command, addWatchFile, updateConfig, logger }) => {
      addWatchFile(courseFileOf(ASSIGNMENTS));
      const withheld = command === "build" ? unreleased : [];
      for (const slug of withheld)
        logger.info(`${slug} is left out until ${course.dates.get(slug)!.release!.text}.`);
      const patterns = withheld.map((slug) => JSON.stringify(`!../../assignments/${slug}/**`));
      const plugin = {
        name: "gridbook-releases",
        enforce: "pre" as const,
        load(id: string): void {
          const slug = withheld.find((each) => id.includes(`/assignments/${each}/`));
          if (slug)
            throw new Error(
              `A released lesson imports ${id}, but ${slug} is not released yet. Give that lesson a copy of its own.`,
            );
        },
        transform: (code: string, id: string): string | undefined =>
          patterns.length > 0 && /\/src\/(lessons|demo-styles)\.ts$/.test(id)
            ? code.replaceAll(PLACEHOLDER, patterns.join())
            : undefined,
      };
      const { title, dates, lateRules } = course;
      const calendar = {
        title,
        unreleased,
        dates: Object.fromEntries(dates),
        lateRules: Object.fromEntries(lateRules),
      };
      const calendarModule = {
        name: "gridbook-calendar",
        resolveId: (id: string): string | undefined => (id === CALENDAR ? `\0${id}` : undefined),
        load: (id: string): string | undefined =>
          id === `\0${CALENDAR}` ? `export default ${JSON.stringify(calendar)};` : undefined,
      };
      updateConfig({ vite: { plugins: [plugin, calendarModule] } });
    },
  },
});

// Keeps the assignments that are not yet released out of a build. The dev server shows them.
import { courseFilePlaces } from "@gridbook/course/course-file";
import { readCourse, unreleasedIn, type Course } from "@gridbook/course/calendar";
import type { AstroIntegration, AstroUserConfig } from "astro";
import { fileURLToPath } from "node:url";

type VitePlugin = NonNullable<NonNullable<AstroUserConfig["vite"]>["plugins"]>[number];

const ASSIGNMENTS = fileURLToPath(new URL("../assignments", import.meta.url));
const CALENDAR = "virtual:calendar";
/** Stands in a glob for a pattern that leaves out each such folder. */
const PLACEHOLDER = '"!**/<unreleased>/**"';
const FILES_WITH_GLOBS = /\/src\/(lessons|demo-styles)\.ts$/;

function readOrExplain(): Course {
  try {
    return readCourse(ASSIGNMENTS);
  } catch (error) {
    // Astro prints the stack, which would bury a message that says what to do.
    if (error instanceof Error && error.name === "UserError") error.stack = "";
    throw error;
  }
}

export const course = readOrExplain();
/** Decided once, so that a release in the middle of a build cannot give half a lesson. */
const unreleased = unreleasedIn(course);

export const releases = (): AstroIntegration => ({
  name: "gridbook-releases",
  hooks: {
    "astro:server:setup": ({ server }) => {
      // `addWatchFile` restarts the server for a change that it sees, and it sees none outside the site.
      server.watcher.add(courseFilePlaces(ASSIGNMENTS));
    },
    "astro:config:setup": ({ command, addWatchFile, updateConfig, logger }) => {
      courseFilePlaces(ASSIGNMENTS).forEach(addWatchFile);
      const withheld = command === "build" ? unreleased : [];
      for (const slug of withheld)
        logger.info(`${slug} is left out until ${course.dates.get(slug)?.release?.text}.`);
      updateConfig({ vite: { plugins: [withholding(withheld), calendarModule()] } });
    },
  },
});

/** Takes these assignments out of the site's globs, and refuses any other import of them. */
function withholding(slugs: string[]): VitePlugin {
  const patterns = slugs.map((slug) => JSON.stringify(`!../../assignments/${slug}/**`));
  return {
    name: "gridbook-releases",
    enforce: "pre",
    load(id: string): void {
      const slug = slugs.find((each) => id.includes(`/assignments/${each}/`));
      if (slug)
        throw new Error(
          `A released lesson imports ${id}, but ${slug} is not released yet. Give that lesson a copy of its own.`,
        );
    },
    transform(code: string, id: string): string | undefined {
      if (patterns.length === 0 || !FILES_WITH_GLOBS.test(id)) return undefined;
      return code.replaceAll(PLACEHOLDER, patterns.join());
    },
  };
}

/** Gives the pages what they show of course.yaml. */
function calendarModule(): VitePlugin {
  const calendar = {
    title: course.title,
    unreleased,
    dates: Object.fromEntries(course.dates),
    lateRules: Object.fromEntries(course.lateRules),
  };
  // By Vite's convention, this prefix keeps other plugins away from a virtual module.
  const resolvedId = `\0${CALENDAR}`;
  return {
    name: "gridbook-calendar",
    resolveId: (id: string) => (id === CALENDAR ? resolvedId : undefined),
    load: (id: string) =>
      id === resolvedId ? `export default ${JSON.stringify(calendar)};` : undefined,
  };
}

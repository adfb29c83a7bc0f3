// Finds the assignments when the site is built. Never runs in a browser.
import { gradingOf } from "@gridbook/course/direct";
import type { LateRule } from "@gridbook/course/late";
import { loadAssignment, readAssignmentFolder } from "@gridbook/course/load";
import { readPublishable, withRoles } from "@gridbook/course/publishable";
import { outlineOf, type Outline } from "@gridbook/course/starter";
import { byDates, type Moment } from "@gridbook/course/time";
import { pointsOf, type Assignment } from "@gridbook/grader/front-end";
import type { GetStaticPathsResult, MDXInstance } from "astro";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import calendar from "virtual:calendar";
import { languageWorker } from "./language-bundle";
import { HELPERS, topOf, type CellData, type NotebookData } from "./notebook/cells";

type Spec = MDXInstance<{ order?: number; cover?: string }>;

export interface Lesson {
  assignment: Assignment;
  spec: Spec;
  outline: Outline;
  notebook: NotebookData;
  href: string;
  due?: Moment;
  late?: LateRule;
  /** Set if it is not released yet, which only the dev server shows. */
  opens?: Moment;
}

// releases.ts fills in the last pattern of each glob.
const specs = import.meta.glob<Spec>(["../../assignments/*/spec.mdx", "!**/<unreleased>/**"], {
  eager: true,
});
// Only so that the dev server rebuilds a lesson when its tests change.
import.meta.glob(
  [
    "../../assignments/*/*.{ts,js,json,yaml}",
    "../../assignments/*/__snapshots__/*.snap",
    "!**/measured.json",
    "!**/<unreleased>/**",
  ],
  {
    query: "?raw",
    eager: true,
  },
);

export const hrefOf = (page: string): string =>
  `${import.meta.env.BASE_URL.replace(/\/$/, "")}/${page}/`;

/** A file's address changes with it, so that a browser never pairs a new page with an old file. */
const urlOf = (name: string, contents: string): string =>
  `${hrefOf(name).slice(0, -1)}?${createHash("sha1").update(contents).digest("hex").slice(0, 8)}`;

async function lessonOf(spec: Spec): Promise<Lesson> {
  const folder = readAssignmentFolder(path.dirname(spec.file));
  // The dev server publishes nothing, and an author uses it on work that is half done.
  const { assignment } = import.meta.env.DEV
    ? withRoles(folder, await loadAssignment(folder))
    : await readPublishable(folder);
  const reference = folder.reference!;
  const names = assignment.functions.map(({ name }) => name);
  const outlines = assignment.files.map((file) => ({
    file,
    ...outlineOf(reference[file], names, file),
  }));
  const outline = {
    preamble: outlines.map(({ preamble }) => preamble).join("\n"),
    functions: outlines.flatMap(({ functions }) => functions),
  };
  const text = readFileSync(spec.file, "utf8");
  const grading = await gradingOf(folder, reference, undefined, { assignment });
  const cells: CellData[] = [];
  for (const { file, preamble, functions } of outlines) {
    cells.push({
      name: outlines.length > 1 ? topOf(file) : HELPERS,
      file,
      starter: preamble,
      comment: "",
      points: 0,
    });
    for (const { name, starter, comment } of functions) {
      if (!text.includes(`<Task name="${name}"`))
        throw new Error(`${spec.file} has no section for ${name}. Add <Task name="${name}" />.`);
      const task = assignment.functions.find((each) => each.name === name)!;
      const { isProgram, isScript } = assignment.exports.find((each) => each.name === name)!;
      const example = isScript ? undefined : await grading.example(task);
      cells.push({
        name,
        file,
        starter,
        comment,
        points: pointsOf(task),
        isProgram,
        isScript,
        example,
      });
    }
  }
  const { slug } = assignment;
  return {
    assignment,
    spec,
    outline,
    href: hrefOf(slug),
    due: calendar.dates[slug]?.due,
    late: calendar.lateRules[slug],
    opens: calendar.unreleased.includes(slug) ? calendar.dates[slug].release : undefined,
    notebook: {
      slug,
      title: assignment.title,
      href: hrefOf(slug),
      checksUrl: urlOf(`${slug}.json`, JSON.stringify(assignment)),
      languageUrl: urlOf("language.js", languageWorker),
      cells,
    },
  };
}

const LAST = Number.MAX_SAFE_INTEGER;

export const lessons: Lesson[] = [];
// In turn, since there is one sandbox to measure them in.
for (const spec of Object.values(specs)) lessons.push(await lessonOf(spec));
const orderOf = ({ spec }: Lesson): number => spec.frontmatter.order ?? LAST;
lessons.sort(
  (a, b) =>
    orderOf(a) - orderOf(b) ||
    byDates(calendar.dates[a.assignment.slug], calendar.dates[b.assignment.slug]),
);

export const lessonPaths = (): GetStaticPathsResult =>
  lessons.map((lesson) => ({ params: { slug: lesson.assignment.slug }, props: { lesson } }));

// Finds the assignments when the site is built. Never runs in a browser.
import { referenceFileOf } from "@gridbook/course/job";
import { loadAssignment, refusePrivateFiles } from "@gridbook/course/load";
import { outlineOf, type Outline } from "@gridbook/course/starter";
import { pointsOf, type Assignment } from "@gridbook/grader/front-end";
import type { MDXInstance } from "astro";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { HELPERS, type NotebookData } from "./notebook/cells";

type Spec = MDXInstance<{ order?: number; cover?: string }>;

export interface Lesson {
  assignment: Assignment;
  spec: Spec;
  outline: Outline;
  notebook: NotebookData;
  href: string;
}

const specs = import.meta.glob<Spec>("../../assignments/*/spec.mdx", { eager: true });
// Only so that the dev server rebuilds a lesson when its tests change.
import.meta.glob(["../../assignments/*/*.{ts,json}", "!**/measured.json"], {
  query: "?raw",
  eager: true,
});

export const hrefOf = (page: string): string =>
  `${import.meta.env.BASE_URL.replace(/\/$/, "")}/${page}/`;

async function lessonOf(spec: Spec): Promise<Lesson> {
  const folder = path.dirname(spec.file);
  const assignment = await loadAssignment(folder);
  refusePrivateFiles(folder, assignment);
  const outline = outlineOf(
    readFileSync(referenceFileOf(folder), "utf8"),
    assignment.functions.map(({ name }) => name),
  );
  const text = readFileSync(spec.file, "utf8");

  const cells = outline.functions.map(({ name, starter, comment }) => {
    if (!text.includes(`<Task name="${name}"`))
      throw new Error(`${spec.file} has no section for ${name}. Add <Task name="${name}" />.`);
    const points = pointsOf(assignment.functions.find((each) => each.name === name)!);
    return { name, starter, comment, points };
  });
  const helpers = {
    name: HELPERS,
    starter: outline.preamble,
    comment: "",
    points: 0,
  };
  const { slug } = assignment;
  // So that a browser never grades a new page with checks from its cache.
  const version = createHash("sha1").update(JSON.stringify(assignment)).digest("hex").slice(0, 8);
  const checksUrl = `${hrefOf(slug).slice(0, -1)}.json?${version}`;
  return {
    assignment,
    spec,
    outline,
    href: hrefOf(slug),
    notebook: { slug, checksUrl, cells: [helpers, ...cells] },
  };
}

const LAST = Number.MAX_SAFE_INTEGER;

export const lessons: Lesson[] = [];
// In turn, since there is one sandbox to measure them in.
for (const spec of Object.values(specs)) lessons.push(await lessonOf(spec));
lessons.sort((a, b) => (a.spec.frontmatter.order ?? LAST) - (b.spec.frontmatter.order ?? LAST));

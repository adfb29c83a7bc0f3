// Finds the assignments when the site is built. Never runs in a browser.
import { jobFor, referenceFileOf } from "@gridbook/course/job";
import { onOneLine, outlineOf, type Outline } from "@gridbook/course/starter";
import type { Assignment } from "@gridbook/grader";
import { pointsOf } from "@gridbook/grader/front-end";
import type { MDXInstance } from "astro";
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
const assignments = import.meta.glob<Assignment>("../../assignments/*/checks.ts", {
  eager: true,
  import: "default",
});

export const hrefOf = (page: string): string =>
  `${import.meta.env.BASE_URL.replace(/\/$/, "")}/${page}/`;

function lessonOf(key: string, spec: Spec): Lesson {
  const assignment = assignments[key.replace("spec.mdx", "checks.ts")];
  if (!assignment) throw new Error(`${spec.file} has no checks.ts beside it. Add one.`);
  const folder = path.dirname(spec.file);
  const { modules } = jobFor(assignment, folder, "");
  const outline = outlineOf(
    readFileSync(referenceFileOf(folder), "utf8"),
    assignment.functions.map(({ name }) => name),
  );
  const text = readFileSync(spec.file, "utf8");

  const cells = outline.functions.map(({ name, starter, comment }) => {
    if (!text.includes(`<Task name="${name}"`))
      throw new Error(`${spec.file} has no section for ${name}. Add <Task name="${name}" />.`);
    const points = pointsOf(assignment.functions.find((each) => each.name === name)!);
    return { name, starter, fallback: onOneLine(starter), comment, points };
  });
  const helpers = {
    name: HELPERS,
    starter: outline.preamble,
    fallback: onOneLine(outline.preamble),
    comment: "",
    points: 0,
  };
  const { slug } = assignment;
  return {
    assignment,
    spec,
    outline,
    href: hrefOf(slug),
    notebook: { slug, modules, cells: [helpers, ...cells] },
  };
}

const LAST = Number.MAX_SAFE_INTEGER;

export const lessons = Object.entries(specs)
  .map(([key, spec]) => lessonOf(key, spec))
  .sort((a, b) => (a.spec.frontmatter.order ?? LAST) - (b.spec.frontmatter.order ?? LAST));

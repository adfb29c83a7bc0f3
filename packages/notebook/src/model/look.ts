// A course's title, logo and colour.
import { userError } from "@gridbook/common";
import type { Course } from "@gridbook/course/calendar";
import { findCourseFile } from "@gridbook/course/course-file";
import { shownPath, titleOf } from "@gridbook/course/load";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

export interface Look {
  title: string;
  /** The full path of an image. */
  logo?: string;
  /** The icon of the browser's tab. */
  icon: { name: string; contents: () => string | Buffer };
  css: string;
}

export interface LookDefaults {
  title?: string;
  logo?: string;
}

const DEFAULT_COLOUR = "#8a4b00";

export function lookOf(root: string, course: Course, defaults: LookDefaults): Look {
  const title = course.title ?? defaults.title ?? titleOf(path.basename(root));
  const logo = findLogo(root, course.logo ?? defaults.logo);
  const icon = logo
    ? {
        name: `favicon${path.extname(logo).toLowerCase().replace("jpeg", "jpg")}`,
        contents: () => readFileSync(logo),
      }
    : { name: "favicon.svg", contents: () => monogramOf(title, course.colour ?? DEFAULT_COLOUR) };
  return { title, logo, icon, css: course.colour ? accentOf(course.colour) : "" };
}

function findLogo(root: string, typed: string | undefined): string | undefined {
  if (typed === undefined) return undefined;
  const file = path.resolve(root, typed);
  if (existsSync(file) && /\.(svg|png|jpe?g|gif)$/i.test(file)) return file;
  const settings = findCourseFile(path.join(root, "assignments")) ?? root;
  const lines = readFileSync(settings, "utf8").split("\n");
  const line = lines.findIndex((each) => each.startsWith("logo")) + 1;
  throw userError`${shownPath(settings)}, line ${line}: There is no picture ${typed}. Give the path of an SVG, PNG, JPEG or GIF file, from the top of the course.`;
}

function monogramOf(title: string, colour: string): string {
  const letter = /[\p{L}\p{N}]/u.exec(title)?.[0].toUpperCase() ?? "";
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="${colour}"/><text x="16" y="23.5" fill="#fff" font-family="sans-serif" font-size="21" font-weight="700" text-anchor="middle">${letter}</text></svg>`;
}

/** The hue stays. The lightness is bounded, so that links and buttons can be read in both themes. */
function accentOf(colour: string): string {
  const onLight = `oklch(from ${colour} min(l, 0.46) c h)`;
  const onDark = `oklch(from ${colour} max(l, 0.8) min(c, 0.13) h)`;
  return `html:root{--accent:light-dark(${onLight},${onDark});--brand:${onDark}}`;
}

// The small assignment that an author starts from, in either language.
import { transform } from "sucrase";
import { titleOf } from "../assignment/title";
import type { Language } from "../calendar/course";
import { stubOf } from "../outline";
import { fromTemplate } from "../publish/package-files";

export const ENDINGS: Record<Language, string> = { javascript: "js", typescript: "ts" };

/** By their paths in the assignment's folder. */
export function sampleAssignment(
  slug: string,
  language: Language,
  lesson: string,
): Record<string, string> {
  const ending = ENDINGS[language];
  // The template has no folder named staff, so that a package can be seen to have none.
  const names = { reference: "staff/solution", variants: "staff/variants" };
  const template = fromTemplate("assignment", { slug, title: titleOf(slug), ...names });

  const files: Record<string, string> = {};
  for (const [name, text] of Object.entries(template)) {
    if (name === "spec.md") files[lesson] = text;
    else files[name.replace(/ts$/, ending)] = language === "javascript" ? withoutTypes(text) : text;
  }
  const starter = `${slug}.${ending}`;
  files[starter] = stubOf(files[`${names.reference}.${ending}`], undefined, starter);
  return files;
}

/** Sucrase leaves a gap where each type was. */
export function withoutTypes(source: string): string {
  const { code } = transform(source, { transforms: ["typescript"], disableESTransforms: true });
  return code
    .replace(/ +;$/gm, ";")
    .replace(/\n{3,}/g, "\n\n")
    .trimStart();
}

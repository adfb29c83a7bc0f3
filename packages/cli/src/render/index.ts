import { published, type Report } from "@gridbook/feedback/report";
import { renderGradescope } from "./gradescope";
import { renderMarkdown } from "./markdown";
import { PLAIN } from "./style";
import { renderText } from "./text";

/** Each format for one report or for several, without colour. */
export const RENDERERS = {
  text: (reports) => reports.map((report) => renderText(report, PLAIN)).join(""),
  json: (reports) =>
    `${JSON.stringify(reports.length === 1 ? published(reports[0]) : reports.map(published), null, 2)}\n`,
  junit: async (reports) => (await import("./junit")).renderJunit(reports),
  markdown: (reports) => reports.map(renderMarkdown).join("\n"),
  gradescope: renderGradescope,
} satisfies Record<string, (reports: Report[]) => string | Promise<string>>;

export type Format = keyof typeof RENDERERS;

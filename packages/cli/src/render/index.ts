import type { Report } from "@gridbook/grader/engine";
import { PLAIN } from "./style";
import { renderText } from "./text";

/** Each format for one report or for several, without colour. */
export const RENDERERS = {
  text: (reports: Report[]): string => reports.map((report) => renderText(report, PLAIN)).join(""),
  json: (reports: Report[]): string =>
    `${JSON.stringify(reports.length === 1 ? reports[0] : reports, null, 2)}\n`,
};

export type Format = keyof typeof RENDERERS;

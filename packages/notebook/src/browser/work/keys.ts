// The keys under which work is kept in localStorage. docs/formats.md has the format.
import type { NotebookData } from "../cells";

export const ROOT = "gridbook/v2";

export const prefixOf = ({ href }: Pick<NotebookData, "href">): string => `${ROOT}${href}#`;

/** Where format 1 kept a lesson's work. */
export const firstPrefixOf = ({ slug }: NotebookData): string => `gridbook/v1/${slug}/`;

/** Whether a key holds something that the student wrote. */
export const isWork = (key: string): boolean => /^(code\/|try\/|layout$|added$)/.test(key);

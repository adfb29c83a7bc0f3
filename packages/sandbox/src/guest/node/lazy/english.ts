import { refuse } from "../unavailable";

/** Refuses any locale but American English, and any option that is not `known`. */
export function requireEnglish(
  method: string,
  locale: unknown,
  options: object = {},
  known: string[] = [],
): void {
  if (!/^(en|en-us|default|)$/i.test(String(locale ?? "")))
    refuse(`${method} for "${String(locale)}"`, "Leave the locale out.");
  for (const [key, value] of Object.entries(options))
    if (value !== undefined && !known.includes(key)) refuse(`${method} with the option ${key}`);
}

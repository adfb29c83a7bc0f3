// Refuses an import of what students must not get. Minifying would hide it from a search of the output.
import path from "node:path";
import type { VitePlugin } from "./course-plugin";
import type { CurrentSite } from "./current-site";

export function importGuard(current: CurrentSite): VitePlugin {
  const { assignments, pages } = current.reader;
  const root = path.dirname(assignments);
  return {
    name: "gridbook-import-guard",
    enforce: "pre",
    // Astro's own plugins load Markdown and images, so `load` would not see every file.
    async transform(_code: string, id: string): Promise<void> {
      const file = path.resolve(id.replace(/^\0/, "").split("?")[0]);
      if (![assignments, pages].some((folder) => file.startsWith(folder + path.sep))) return;
      const name = path.relative(root, file);
      if (name.split(path.sep).includes("staff"))
        throw new Error(`The site imports ${name}, which is for staff only. Remove that import.`);
      if ((await current.get()).isClosed(file))
        throw new Error(
          `A released page imports ${name}, which is not released yet. Give that page a copy of its own.`,
        );
    },
  };
}

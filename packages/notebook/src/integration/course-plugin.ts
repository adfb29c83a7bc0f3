// Gives the Astro pages the course, as modules that exist only inside Vite.
import type { AstroUserConfig } from "astro";
import { readdirSync } from "node:fs";
import path from "node:path";
import type { Site } from "../model";
import type { Entry } from "../model/site-data";
import type { CurrentSite } from "./current-site";

export type VitePlugin = NonNullable<NonNullable<AstroUserConfig["vite"]>["plugins"]>[number];

const quoted = (file: string): string => JSON.stringify(file.replaceAll(path.sep, "/"));

function importsOf(entries: Record<string, Entry>, isPreview: boolean): string {
  const lines = Object.values(entries).map(({ id, file }) => {
    // The preview compiles every import that it can see, in search of styles. Markdown has none.
    const isHidden = isPreview && file.endsWith(".md");
    const specifier = isHidden ? `/* @vite-ignore */ String(${quoted(file)})` : quoted(file);
    return `[${JSON.stringify(id)}, () => import(${specifier})],`;
  });
  return `export default new Map([\n${lines.join("\n")}\n]);`;
}

function demoStylesOf({ demoFolders }: Site): string {
  const files = demoFolders.flatMap((folder) =>
    readdirSync(folder).map((name) => path.join(folder, name)),
  );
  const styles = files.filter((file) => file.endsWith(".css"));
  return styles.map((file) => `import ${quoted(file)};\n`).join("");
}

/** astro/env.d.ts has their types. */
const MODULES: Record<string, (site: Site, isPreview: boolean) => string> = {
  // As a string, a large course is no work for the bundler.
  "virtual:gridbook/site": ({ data }) =>
    `export default JSON.parse(${JSON.stringify(JSON.stringify(data))});`,
  "virtual:gridbook/pages": ({ data }, isPreview) => importsOf(data.pages, isPreview),
  "virtual:gridbook/lessons": (site, isPreview) =>
    demoStylesOf(site) + importsOf(site.data.lessons, isPreview),
};

/** By Vite's convention, this prefix keeps other plugins away from a virtual module. */
const PREFIX = "\0";

export const isCourseModule = (id: string): boolean => id.startsWith(`${PREFIX}virtual:gridbook/`);

export function coursePlugin(current: CurrentSite): VitePlugin {
  return {
    name: "gridbook-course",
    resolveId: (id: string) => (Object.hasOwn(MODULES, id) ? PREFIX + id : undefined),
    load: async (id: string) =>
      isCourseModule(id)
        ? MODULES[id.slice(PREFIX.length)](await current.get(), current.options.isPreview)
        : undefined,
  };
}

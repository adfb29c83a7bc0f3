// Fails the build if anything from a staff folder would be published, or a demo's readable source.
import { refuseLeaksIn } from "@gridbook/course/leaks";
import type { AstroIntegration } from "astro";
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

const ASSIGNMENTS = fileURLToPath(new URL("../assignments", import.meta.url));

/** Catches an import, which minifying would hide from a search of the output. */
export const noStaffImports = {
  name: "gridbook-no-staff-imports",
  enforce: "pre" as const,
  load(id: string): void {
    if (/\/assignments\/[^/]+\/staff\//.test(id))
      throw new Error(`The site imports ${id}, which is for staff only. Remove that import.`);
  },
};

export const noLeaks = (): AstroIntegration => ({
  name: "gridbook-no-leaks",
  hooks: {
    // A playable demo holds the rules that students are to write, so it goes out only minified.
    "astro:build:setup": ({ target, updateConfig }) => {
      if (target === "client") updateConfig({ build: { minify: true, sourcemap: false } });
    },
    "astro:build:done": ({ dir }) => {
      try {
        refuseLeaksIn(fileURLToPath(dir), ASSIGNMENTS);
      } catch (error) {
        rmSync(dir, { recursive: true });
        throw error;
      }
    },
  },
});

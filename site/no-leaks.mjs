// Fails the build if anything from a staff folder would be published.
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const require = createRequire(import.meta.url);

/** Catches an import, which minifying would hide from a search of the output. */
export const noStaffImports = {
  name: "gridbook-no-staff-imports",
  enforce: "pre",
  load(id) {
    if (/\/assignments\/[^/]+\/staff\//.test(id))
      throw new Error(`The site imports ${id}, which is for staff only. Remove that import.`);
  },
};

export const noLeaks = () => ({
  name: "gridbook-no-leaks",
  hooks: {
    "astro:build:done": async ({ dir }) => {
      try {
        const { refuseLeaksIn } = await require("../dist/tools.js").TOOLS.leaks();
        refuseLeaksIn(fileURLToPath(dir));
      } catch (error) {
        rmSync(dir, { recursive: true });
        throw error;
      }
    },
  },
});

import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import starlight from "@astrojs/starlight";
import type { ViteUserConfig } from "astro";
import { defineConfig, passthroughImageService } from "astro/config";
import { noLeaks, noStaffImports } from "./no-leaks";
import { course, releases } from "./releases";

const { SITE_URL, BASE_PATH } = process.env;
if (SITE_URL && !/^https?:\/\/\S+$/.test(SITE_URL)) {
  throw new Error(`SITE_URL is "${SITE_URL}". Give a whole address, such as https://example.edu.`);
}

/** WebKit evaluates a worker's entry again when a chunk imports it, and both copies then answer. */
const noEntryImports: NonNullable<ViteUserConfig["plugins"]>[number] = {
  name: "gridbook-no-entry-imports",
  generateBundle(_options, bundle): void {
    const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
    for (const { fileName, imports, dynamicImports } of chunks) {
      const used = [...imports, ...dynamicImports];
      const entry = chunks.find((chunk) => chunk.isEntry && used.includes(chunk.fileName));
      if (entry)
        this.error(
          `${fileName} imports ${entry.fileName}, which WebKit would run twice. Keep each worker in one file.`,
        );
    }
  },
};

export default defineConfig({
  site: SITE_URL || undefined,
  base: BASE_PATH || (SITE_URL ? new URL(SITE_URL).pathname : "/"),
  image: { service: passthroughImageService() },
  devToolbar: { enabled: false },
  integrations: [
    starlight({
      title: course.title ?? "Gridbook",
      logo: { src: "./public/favicon.svg" },
      customCss: ["@gridbook/widgets/widgets.css", "./src/styles/theme.css"],
      routeMiddleware: "./src/sidebar.ts",
      markdown: { processedDirs: ["../assignments"] },
      expressiveCode: {
        defaultProps: { wrap: true },
        frames: { showCopyToClipboardButton: false },
      },
      pagination: false,
    }),
    mdx(),
    // Babel is slow over the sandbox's generated files, which have no JSX.
    preact({ exclude: ["**/generated/**", "**/node_modules/**"] }),
    releases(),
    noLeaks(),
  ],
  vite: {
    plugins: [noStaffImports],
    worker: {
      format: "es",
      plugins: () => [noStaffImports, noEntryImports],
      // A worker needs all of its code at once, and one file has no chunk to import the entry.
      rollupOptions: { output: { inlineDynamicImports: true } },
    },
    // Lessons live outside this package, and must still find its Astro.
    resolve: { dedupe: ["astro", "preact"] },
    // Without this, the dev server finds them at the first Run and reloads the page.
    optimizeDeps: { entries: ["src/notebook/**/*.{ts,tsx}", "!**/language/{worker,service}.ts"] },
  },
});

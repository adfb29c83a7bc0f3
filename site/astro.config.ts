import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import starlight from "@astrojs/starlight";
import { defineConfig, passthroughImageService } from "astro/config";
import { noLeaks, noStaffImports } from "./no-leaks";
import { releasedPackages } from "./released-packages";

const { SITE_URL, BASE_PATH } = process.env;
if (SITE_URL && !/^https?:\/\/\S+$/.test(SITE_URL)) {
  throw new Error(`SITE_URL is "${SITE_URL}". Give a whole address, such as https://example.edu.`);
}

export default defineConfig({
  site: SITE_URL || undefined,
  base: BASE_PATH || (SITE_URL ? new URL(SITE_URL).pathname : "/"),
  image: { service: passthroughImageService() },
  devToolbar: { enabled: false },
  integrations: [
    starlight({
      title: "Gridbook",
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
    preact(),
    noLeaks(),
  ],
  vite: {
    plugins: [noStaffImports, releasedPackages],
    worker: { format: "es", plugins: () => [noStaffImports, releasedPackages] },
    // Lessons live outside this package, and must still find its Astro.
    resolve: { dedupe: ["astro", "preact"] },
    // Without this, the dev server finds them at the first Run and reloads the page.
    optimizeDeps: { entries: ["src/notebook/*.{ts,tsx}"] },
  },
});

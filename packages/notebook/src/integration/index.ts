// The Astro integration. It makes a whole site of a course's folder, on Starlight.
import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import starlight from "@astrojs/starlight";
import type { AstroIntegration } from "astro";
import { passthroughImageService } from "astro/config";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { CourseReader as Reader, Look, LookDefaults } from "../model";
import { addressOf } from "./address";
import { coursePlugin } from "./course-plugin";
import { CurrentSite } from "./current-site";
import { importGuard } from "./guards";
import { bundled, CourseReader, withoutStack } from "./bundled";
import { publish, stagingIn } from "./output";
import { reloadOnEdits, serveFiles } from "./preview";
import { remarkCourse } from "./remark-plugin";

/** course.yaml overrules the title and the logo. */
export interface Options extends LookDefaults {
  /** The folder with `assignments` and `pages`, from the one that Astro runs in. */
  course?: string;
}

const SOURCE = new URL("../astro/", import.meta.url);
const inSource = (name: string): string => fileURLToPath(new URL(name, SOURCE));

const report = (text: string): void => console.error(text);

export default function gridbook({ course = ".", ...defaults }: Options = {}): AstroIntegration[] {
  const reader = new CourseReader(path.resolve(course), defaults);
  const [first, last] = courseIntegrations(reader);
  return [
    first,
    starlightFor(reader),
    mdx(),
    // Only a course's demos have JSX, and Babel would be slow over the bundles.
    preact({ exclude: ["**/notebook/dist/**", "**/node_modules/**"] }),
    last,
  ];
}

function lookOf(reader: Reader): Look {
  try {
    return reader.look();
  } catch (error) {
    throw withoutStack(error);
  }
}

function starlightFor(reader: Reader): AstroIntegration {
  const { title, logo, icon, css } = lookOf(reader);
  return starlight({
    title,
    logo: logo ? { src: logo } : undefined,
    favicon: `/${icon.name}`,
    head: css ? [{ tag: "style", content: css }] : [],
    customCss: [bundled("widgets.css"), inSource("styles/theme.css")],
    routeMiddleware: inSource("navigation.ts"),
    markdown: { processedDirs: [reader.assignments, reader.pages, inSource("defaults")] },
    expressiveCode: { defaultProps: { wrap: true }, frames: { showCopyToClipboardButton: false } },
  });
}

/** The first sets Astro up before Starlight looks. The last publishes, after the search index is made. */
function courseIntegrations(reader: Reader): [AstroIntegration, AstroIntegration] {
  let current: CurrentSite;
  let base: string;
  let target: string;

  const first: AstroIntegration = {
    name: "gridbook",
    hooks: {
      "astro:config:setup": async ({ command, config, updateConfig }) => {
        const isPreview = command === "dev";
        const address = addressOf(config);
        base = address.base;
        target = path.resolve(fileURLToPath(config.outDir));
        current = new CurrentSite(reader, { base, isPreview, report });
        const onFile = isPreview ? (): void => undefined : await progressOf(current);

        updateConfig({
          ...address,
          srcDir: SOURCE,
          outDir: pathToFileURL(stagingIn(fileURLToPath(config.root)) + path.sep),
          image: { service: passthroughImageService() },
          devToolbar: { enabled: false },
          // Students stay long on one page, so fetching others ahead is not worth its script.
          prefetch: false,
          markdown: { remarkPlugins: [remarkCourse(current, onFile) as never] },
          vite: {
            plugins: [coursePlugin(current), importGuard(current)],
            resolve: {
              alias: { "@gridbook/widgets": bundled("widgets.js"), "gridbook:bundle": bundled("") },
              // A lesson may lie outside the Astro project, and must still find these.
              dedupe: ["astro", "preact", "@preact/signals"],
            },
            optimizeDeps: {
              // Without this, the dev server finds them at the first Run, and reloads the page.
              include: ["preact/hooks", "@preact/signals"],
              // It would bundle each entry apart, and a demo would get widgets of its own.
              exclude: ["gridbook:bundle", "@gridbook/widgets"],
            },
            server: { fs: { allow: [path.dirname(reader.assignments), bundled("..")] } },
          },
        });
      },
      "astro:build:setup": ({ target, updateConfig }) => {
        if (target !== "client") return;
        // A chunk of a few lines costs a request, and more bytes than it holds.
        const rollupOptions = { output: { experimentalMinChunkSize: 1000 } };
        // A playable demo holds the rules that students are to write, so it goes out only minified.
        updateConfig({ build: { minify: true, sourcemap: false, rollupOptions } });
      },
      "astro:server:setup": ({ server }) => {
        serveFiles(server, current, base);
        reloadOnEdits(server, current, report);
      },
    },
  };

  const last: AstroIntegration = {
    name: "gridbook-publish",
    hooks: {
      "astro:build:done": async ({ dir }) => {
        report("Searching the site for solutions");
        const staging = path.resolve(fileURLToPath(dir));
        await publish(current, staging, target).catch((error) =>
          Promise.reject(withoutStack(error)),
        );
      },
    },
  };
  return [first, last];
}

/** Reads the whole course, and gives a function that counts its pages as they are compiled. */
async function progressOf(current: CurrentSite): Promise<(file: string) => void> {
  const { pages, lessons } = (await current.get()).data;
  const waiting = new Set(
    [...Object.values(pages), ...Object.values(lessons)].map(({ file }) => file),
  );
  const total = waiting.size;
  return (file) => {
    if (!waiting.delete(path.resolve(file))) return;
    const done = total - waiting.size;
    if (done % 10 === 0 || done === total) report(`Compiled ${done} of ${total} pages`);
  };
}

// What only the dev server needs: to serve the course's files, and to reload after an edit.
import type { HookParameters } from "astro";
import path from "node:path";
import { unescape } from "node:querystring";
import { isCourseModule } from "./course-plugin";
import type { CurrentSite } from "./current-site";

type Server = HookParameters<"astro:server:setup">["server"];

/** A browser works out the type of any other file by itself. */
const TYPES: Record<string, string> = {
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

/** What Gridbook itself writes as it reads the course, and what editors keep beside a file. */
const BY_PRODUCT = /measured\.json[^\\/]*$|node_modules|[\\/]\.[^\\/]*$|~$/;

const TEXT = /\.mdx?$/;

export function serveFiles(server: Server, current: CurrentSite, base: string): void {
  server.middlewares.use(async (request, response, next) => {
    const address = unescape((request.originalUrl ?? request.url ?? "").split("?")[0]);
    const name = path.posix.relative(base, address);
    // If the course cannot be read, its page says why.
    const site = await current.get().catch(() => undefined);
    const contentsOf = site?.files.get(name);
    if (!contentsOf) return next();
    const type = TYPES[path.extname(name)];
    if (type) response.setHeader("Content-Type", type);
    response.end(contentsOf());
  });
}

export function reloadOnEdits(
  server: Server,
  current: CurrentSite,
  report: (text: string) => void,
): void {
  const { assignments, pages, settingsFiles } = current.reader;
  const folders = [assignments, pages];
  const firstLook = JSON.stringify(current.reader.look());

  function isOfCourse(file: string): boolean {
    const names = folders.map((folder) => path.relative(folder, file));
    const inside = names.find((name) => !name.startsWith(".."));
    return (
      settingsFiles.includes(file) || (inside !== undefined && !BY_PRODUCT.test(path.sep + inside))
    );
  }

  async function reload(): Promise<void> {
    try {
      const { look } = await current.get();
      // Starlight takes the title, the logo and the colour only as it starts.
      if (JSON.stringify(look) !== firstLook) return await server.restart();
    } catch (error) {
      report((error as Error).message);
    }
    server.ws.send({ type: "full-reload" });
  }

  // The server watches nothing outside its own folder.
  server.watcher.add([...folders, ...settingsFiles]);
  server.watcher.prependListener("all", (event: string, file: string) => {
    if (!isOfCourse(file)) return;
    current.noteChange(file);
    // To edit one text changes no other. Any other change may move a link, an image or a cell.
    const isOneText = event === "change" && TEXT.test(file);
    for (const [id, module] of server.moduleGraph.idToModuleMap) {
      const isStale =
        isCourseModule(id) || (TEXT.test(id) && (!isOneText || path.resolve(id) === file));
      if (isStale) server.moduleGraph.invalidateModule(module);
    }
    void reload();
  });
}

// A checks.ts of the first release may import any package. This bundles those for the worker.
import { checksFileOf, foreignPackagesOf, readSources } from "@gridbook/course/load";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const ID = "virtual:first-api-packages";
const ASSIGNMENTS = fileURLToPath(new URL("../assignments", import.meta.url));

interface Resolver {
  resolve: (name: string, importer: string) => Promise<{ id: string } | null>;
}

export const firstApiPackages = {
  name: "gridbook-first-api-packages",
  resolveId: (id: string): string | undefined => (id === ID ? `\0${ID}` : undefined),
  async load(this: Resolver, id: string): Promise<string | undefined> {
    if (id !== `\0${ID}`) return undefined;
    const entries: string[] = [];
    for (const folder of readdirSync(ASSIGNMENTS).map((name) => path.join(ASSIGNMENTS, name))) {
      if (!existsSync(checksFileOf(folder))) continue;
      for (const name of foreignPackagesOf(readSources(folder))) {
        const found = await this.resolve(name, checksFileOf(folder));
        entries.push(`${JSON.stringify(name)}: () => import(${JSON.stringify(found?.id ?? name)})`);
      }
    }
    return `export default { ${entries.join()} };`;
  },
};

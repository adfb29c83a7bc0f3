import { PACKAGE_ROOT } from "@gridbook/course";
import { createRequire } from "node:module";
import path from "node:path";
import type { TOOLS } from "./tools";

type Tools = typeof TOOLS;

/** Loads one module from the tools bundle. */
export function tool<Name extends keyof Tools>(name: Name): ReturnType<Tools[Name]> {
  const bundle = path.join(PACKAGE_ROOT, "dist", "tools.js");
  return createRequire(bundle)(bundle).TOOLS[name]();
}

import { existsSync } from "node:fs";
import path from "node:path";
import { findUp } from "./find-up";

/** The checkout, or the installed package. This file runs from both `src` and `dist`. */
export const PACKAGE_ROOT = findUp(__dirname, (folder) =>
  existsSync(path.join(folder, "bin", "gridbook.js")),
)!;

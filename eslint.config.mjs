import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import astro from "eslint-plugin-astro";
import globals from "globals";
import { existsSync } from "node:fs";
import path from "node:path";
import tseslint from "typescript-eslint";
import { importRules } from "./scripts/import-rules.mjs";

/** Named for its assignment, or for a file of the reference. */
const isStarter = (file) =>
  /(?:assignments|released)[\\/]([^\\/]+)[\\/]\1\.ts$/.test(file) ||
  existsSync(path.join(path.dirname(file), "staff", "solution", path.basename(file)));

export default defineConfig(
  globalIgnores(["**/dist/", "**/dist-test/", "**/.astro/", "**/generated/*.js"]),
  js.configs.recommended,
  astro.configs.recommended,
  importRules,
  { files: ["**/*.{js,mjs,cjs}"], languageOptions: { globals: globals.node } },
  { files: ["**/*.test.js"], languageOptions: { globals: globals.jest } },
  {
    files: ["assignments/**/*.js", "e2e/fixtures/**/*.js"],
    languageOptions: { globals: { prompt: "readonly" } },
  },
  { files: ["assignments/lights-page/**/game.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [tseslint.configs.recommended],
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/consistent-type-imports": ["error", { disallowTypeAnnotations: false }],
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: ["**/*.{test,spec}.ts", "**/test/**", "e2e/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    // The original signatures have a parameter that main never uses.
    files: ["**/staff/solution.ts"],
    rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^args$" }] },
  },
  {
    // A starter file declares all that the student will need, and uses none of it yet.
    files: [["**/*.{js,ts}", isStarter]],
    rules: {
      "no-unused-vars": "off",
      "@typescript-eslint/no-unused-vars": "off",
      "@typescript-eslint/consistent-type-imports": "off",
    },
  },
);

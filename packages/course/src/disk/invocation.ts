// Where and how the user typed the command.
import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { findUp } from "./find-up";

const { env } = process;
const scriptsFolder = env.npm_package_json && path.dirname(env.npm_package_json);
/** A package manager runs a script in the project's root, wherever the user was. */
const isScript =
  scriptsFolder === process.cwd() &&
  /gridbook\S* \S/.test(env.npm_lifecycle_script ?? "") &&
  env.npm_lifecycle_event !== "npx";

export const USER_FOLDER = (isScript && env.INIT_CWD) || process.cwd();

export function userPath(typed: string): string {
  return path.resolve(USER_FOLDER, typed);
}

/** The way to a file from where the user is. */
export function shownPath(file: string): string {
  const relative = path.relative(USER_FOLDER, file) || ".";
  return relative.startsWith("..") && relative.length > file.length ? file : relative;
}

/** The nearest gridbook.js that starts this program: the course's, or the installed package's. */
function launcher(): string {
  const program = existsSync(process.argv[1] ?? "") ? realpathSync(process.argv[1]) : process.cwd();
  const has = (folder: string): boolean => existsSync(path.join(folder, "gridbook.js"));
  const installed = (folder: string): string => path.join(folder, "node_modules", "gridbook");
  if (program.split(path.sep).includes("node_modules")) {
    const home = findUp(USER_FOLDER, (folder) => has(folder) || has(installed(folder)));
    if (home) return has(home) ? path.join(home, "gridbook") : installed(home);
  }
  return path.join(
    findUp(path.dirname(program), (folder) => has(folder) && path.basename(folder) !== "bin") ??
      findUp(USER_FOLDER, has) ??
      USER_FOLDER,
    "gridbook",
  );
}

/** A command that is quick and that this user can type. npx is slow, and PowerShell refuses it. */
export function commandLine(name: string, ...args: string[]): string {
  const hasPnpm =
    isScript &&
    /^pnpm\//.test(env.npm_config_user_agent ?? "") &&
    !/[\\/]_npx[\\/]/.test(env.npm_execpath ?? "");
  const start = hasPnpm ? ["pnpm"] : ["node", shownPath(launcher()).replaceAll(path.sep, "/")];
  return [...start, name, ...args]
    .map((arg) =>
      /^[\w./\\:<>-]+$/.test(arg) ? arg : JSON.stringify(arg).replaceAll("\\\\", "\\"),
    )
    .join(" ");
}

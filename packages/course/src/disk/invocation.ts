// Where and how the user typed the command.
import path from "node:path";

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

/** A command as this user has to type it. Many have no pnpm on their PATH. */
export function commandLine(name: string, ...args: string[]): string {
  const pnpm = /^pnpm\/(\S+)/.exec(env.npm_config_user_agent ?? "");
  const isFetched = /[\\/]_npx[\\/]/.test(env.npm_execpath ?? "");
  const runner = !isScript
    ? "npx gridbook"
    : !pnpm
      ? "npm run"
      : isFetched
        ? `npx -y pnpm@${pnpm[1]}`
        : "pnpm";
  const quoted = args.map((arg) =>
    /^[\w./\\:<>-]+$/.test(arg) ? arg : JSON.stringify(arg).replaceAll("\\\\", "\\"),
  );
  return [runner, name, ...(runner === "npm run" ? ["--"] : []), ...quoted].join(" ");
}

const { packageManager } = require("../../package.json");
const { time } = require("./measure");

/** Without what `pnpm bench` has added, which would turn off the baseline's install. */
const TERMINAL = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle)|pnpm_)/.test(name)),
);

/** Times a pnpm command as the README has it. Only a shell knows its children's processor time. */
exports.timePnpm = (line, cwd, env) => {
  const { ms, stdout } = time("bash", ["-c", `npx -y ${packageManager} ${line} 2>&1 && times`], {
    cwd,
    env: { ...TERMINAL, ...env },
  });
  const [user, system] = [...stdout.matchAll(/(\d+)m(\d+)[.,](\d+)s/g)]
    .slice(-2)
    .map(([, minutes, seconds, ms]) => minutes * 60_000 + seconds * 1000 + Number(ms));
  return { ms, cpuMs: user + system, stdout };
};

exports.against = (now, before) => `${(now / before).toFixed(2)} × the release`;

import { spawn } from "node:child_process";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { BIN, ENV, folderWith, reference, UNCHECKED, variant } from "../helpers";

test("--watch regrades on a write, a rename, and a file that comes back", async () => {
  const cwd = folderWith({ "mine.ts": UNCHECKED });
  const file = path.join(cwd, "mine.ts");
  const child = spawn(
    process.execPath,
    [BIN, "grade", "lights-out", "--file", "mine.ts", "--watch"],
    { cwd, env: ENV },
  );
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const after = async (change, text) => {
    output = "";
    change();
    for (let tries = 0; tries < 600 && !output.includes(text); tries++) await setTimeout(50);
    expect(output).toContain(text);
  };
  const saveByRename = (text) => () => {
    writeFileSync(`${file}.swap`, text);
    renameSync(`${file}.swap`, file);
  };
  try {
    await after(() => undefined, "93/100");
    await after(() => writeFileSync(file, reference()), "100/100");
    await after(saveByRename(UNCHECKED), "93/100");
    for (const name of ["lenght", "lengt"]) {
      // It never runs, so only the compiler can see it.
      const isSolution = `return board.length > 9 ? !board.${name} : board[0][0];`;
      await after(saveByRename(variant({ isSolution })), `no .${name}.`);
    }
    await after(saveByRename("let let"), "No points yet");
    await after(() => rmSync(file), "There is no file mine.ts");
    await after(() => writeFileSync(file, reference()), "100/100");
  } finally {
    child.kill();
  }
});

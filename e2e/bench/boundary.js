// One call with a 4 by 4 board, against a bare JSON round trip in the same QuickJS.
const { bundled, median, row } = require("./measure");

const ROUNDS = 60;
const CALLS = 300;
const FLIP = "board[row][col] = !board[row][col];";
const BARE = `(text) => { const [board, row, col] = JSON.parse(text); ${FLIP} return JSON.stringify(board); }`;

function microseconds(call) {
  const start = performance.now();
  for (let calls = 0; calls < CALLS; calls++) call();
  return ((performance.now() - start) * 1000) / CALLS;
}

module.exports = async () => {
  const { createEngine, Program, Runner } = require(
    bundled(`export { createEngine } from "@gridbook/sandbox/node";
      export { Runner } from "@gridbook/sandbox";
      export { Program } from "@gridbook/source";`),
  );
  const files = { "a.ts": `export function flip(board, row, col) { ${FLIP} }` };
  const program = new Program(files, new Program(files).exported);
  const engine = createEngine();
  const runner = new Runner(engine, program, { seed: 1, modules: {} });
  const { context } = await engine.ready();
  const board = Array.from({ length: 4 }, () => Array(4).fill(false));
  const rounds = [];
  while (rounds.length < ROUNDS)
    await runner.run("flips", {}, (session) => {
      const flip = session.modules.import("flip");
      const bare = context.unwrapResult(context.evalCode(BARE));
      const roundTrip = () => {
        const text = context.newString(JSON.stringify([board, 1, 2]));
        const reply = context.unwrapResult(context.callFunction(bare, context.undefined, text));
        JSON.parse(context.getString(reply));
        text.dispose();
        reply.dispose();
      };
      rounds.push([microseconds(() => flip(board, 1, 2)), microseconds(roundTrip)]);
    });
  const [ours, bare] = [0, 1].map((index) => median(rounds.map((round) => round[index])));
  row("a bare JSON round trip", undefined, `${bare.toFixed(1)} µs`);
  row(
    "a call with a 4 by 4 board",
    undefined,
    `${ours.toFixed(1)} µs, ${(ours / bare).toFixed(2)} x that`,
  );
};

// Runs student code, off the page's thread and inside the same sandbox as `pnpm grade`.
import {
  Grading,
  Playground,
  providePackages,
  Scratch,
  submissionOf,
  type Assignment,
  type Job,
} from "@gridbook/grader/front-end";
import { DEFAULT_SEED, Engine } from "@gridbook/sandbox";
import wasmUrl from "@gridbook/sandbox/quickjs.wasm?url";
import firstApiPackages from "virtual:first-api-packages";
import type { Addressed, Questions, Reply, Request, Work } from "./protocol";

interface Prepared {
  key: string;
  job: Job;
  grading: Grading;
  playground: Playground;
}

const send = (id: number, reply: Reply): void => postMessage({ ...reply, id } satisfies Addressed);

/** The request that marks belong to. The page sends one at a time. */
let currentId = 0;

const engine = new Engine({
  wasm: async () => (await fetch(wasmUrl)).arrayBuffer(),
  cpuMs: () => performance.now(),
  // Nothing in here can stop a test that is stuck. The page watches the marks, and ends this worker.
  within: (_ms, work) => work(),
  onMark: (mark) => send(currentId, { mark }),
});

let last: Prepared | undefined;
let loading: Promise<Assignment> | undefined;

async function loadAssignment(url: string): Promise<Assignment> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The checks did not load: ${response.status}.`);
  const packages = new Map<string, object>();
  for (const [name, load] of Object.entries(firstApiPackages))
    packages.set(name, { ...(await load()), __esModule: true });
  providePackages((name) => packages.get(name));
  return response.json();
}

async function prepare({
  checksUrl,
  source,
  seed = DEFAULT_SEED,
  stalls,
}: Work): Promise<Prepared> {
  const key = JSON.stringify([source, seed, stalls]);
  if (last?.key === key) return last;
  const assignment = await (loading ??= loadAssignment(checksUrl));
  const job = { assignment, submission: submissionOf(assignment, source), seed, stalls };
  return (last = {
    key,
    job,
    grading: new Grading(engine, job),
    playground: new Playground(engine, job),
  });
}

const ANSWERS: {
  [Q in keyof Questions]: (
    prepared: Prepared,
    ...args: Parameters<Questions[Q]>
  ) => Promise<ReturnType<Questions[Q]>>;
} = {
  parse: ({ playground }) => playground.syntaxErrors(),
  load: ({ playground }) => playground.load(),
  grade: ({ grading }, name) => grading.report("", name),
  replay: ({ grading }, checkId, entersHelpers) => grading.replay(checkId, { entersHelpers }),
  script: ({ grading }, checkId) => grading.script(checkId),
  try: ({ job }, code) => new Scratch(engine, job, code).run(),
  trace: ({ job }, code) => new Scratch(engine, job, code).replay(),
  call: ({ playground }, name, args) => playground.call(name, args),
  blame: ({ grading }, name, ran) => grading.advise(name, ran),
  play: ({ playground }, typed) => playground.play(typed),
};

async function answer({ work, question, args }: Request): Promise<unknown> {
  const [prepared] = await Promise.all([prepare(work), engine.ready()]);
  return Reflect.apply(ANSWERS[question], undefined, [prepared, ...args]);
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  currentId = data.id;
  answer(data)
    .then((result) => send(data.id, { answer: result }))
    .catch((error) => send(data.id, { error: String(error) }));
});

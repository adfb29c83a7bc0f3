// Runs student code, off the page's thread and inside the same sandbox as the `grade` command.
import {
  Example,
  Grading,
  Playground,
  Preview,
  type PreviewState,
  Scratch,
} from "@gridbook/feedback";
import type { Assignment, Job } from "@gridbook/grader/front-end";
import { DEFAULT_SEED, Engine, type Mark, type PageInput } from "@gridbook/sandbox";
import type { Block } from "@gridbook/source";
import { unpacked } from "./cells";

export interface Request {
  /** A reply names its request, so that a late or repeated one is never taken for the next one's. */
  id: number;
  work: { checksUrl: string; source: string; seed?: number; stalls: Mark[] };
  question: keyof Questions;
  args: unknown[];
}

export type Reply = { mark: Mark } | { answer: unknown } | { error: string };

/** What the page may ask about a file. */
export type Questions = typeof ANSWERS & ExampleAnswers;

const send = (id: number, reply: Reply): void => postMessage({ ...reply, id });

/** The request that marks belong to. The page sends one at a time. */
let currentId = 0;
/** The page sends "stop" to end that request's search for a lead. */
let stopping = new AbortController();

/** It lies beside this file, and has the same version in its address. */
async function fetchBeside(name: string): Promise<Response> {
  const response = await fetch(new URL(name + location.search, location.href));
  if (!response.ok) throw new Error(`${name} did not load: ${response.status}.`);
  return response;
}

const engine = new Engine({
  wasm: async () => (await fetchBeside("quickjs.wasm")).arrayBuffer(),
  dom: async () => (await fetchBeside("dom.txt")).text(),
  cpuMs: () => performance.now(),
  // Nothing in here can stop a test that is stuck. The page watches the marks, and ends this worker.
  within: (_ms, work) => work(),
  onMark: (mark) => send(currentId, { mark }),
});

/** The file that is being asked about. What is known of it lasts until another is sent. */
let current: { key: string; job: Job; grading: Grading; playground: Playground };
/** A preview has a worker to itself, since any other question would end it. */
let preview: Preview;
let loading: Promise<Assignment> | undefined;

async function loadAssignment(url: string): Promise<Assignment> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The checks did not load: ${response.status}.`);
  return response.json();
}

const ANSWERS = {
  parse: () => current.playground.syntaxErrors(),
  load: () => current.playground.load(),
  loadFile: (file: string) => current.playground.loadFile(file),
  grade: (name: string) => current.grading.report("", name),
  explain: (id: string) => current.grading.explain(id, stopping.signal),
  replay: (id: string, entersHelpers: boolean) => current.grading.replay(id, { entersHelpers }),
  script: (id: string) => current.grading.script(id),
  try: (code: string, file: string) => new Scratch(engine, current.job, code, file).run(),
  trace: (code: string, file: string) => new Scratch(engine, current.job, code, file).replay(),
  call: (name: string, args: unknown[]) => current.playground.call(name, args),
  blame: (name: string, ran: string[]) => current.grading.advise(name, ran),
  play: (typed: string[]) => current.playground.play(typed),
  async openPreview(file: string): Promise<PreviewState> {
    preview = await Preview.start(engine, current.job, Date.now());
    return preview.open(file);
  },
  actInPreview: async (input: PageInput) => preview.act(input),
  waitInPreview: async (ms: number) => preview.wait(ms),
};

interface ExampleAnswers {
  runExample: (blocks: Block[]) => ReturnType<Example["run"]>;
  traceExample: (blocks: Block[]) => ReturnType<Example["replay"]>;
}

/** A reading has no assignment. The last of the blocks is the one to run. */
const answersOnExamples = (seed: number, stalls: Mark[]): ExampleAnswers => ({
  runExample: (blocks) => new Example(engine, blocks, { seed, stalls }).run(),
  traceExample: (blocks) => new Example(engine, blocks, { seed, stalls }).replay(),
});

async function answer({ work, question, args }: Request): Promise<unknown> {
  const { checksUrl, source, seed = DEFAULT_SEED, stalls } = work;
  if (question === "runExample" || question === "traceExample") {
    await engine.ready();
    return answersOnExamples(seed, stalls)[question](args[0] as Block[]);
  }
  loading ??= loadAssignment(checksUrl);
  const [assignment] = await Promise.all([loading, engine.ready()]);
  const key = JSON.stringify([source, seed, stalls]);
  if (current?.key !== key) {
    const job = { assignment, submission: unpacked(source, assignment.files[0]), seed, stalls };
    current = {
      key,
      job,
      grading: new Grading(engine, job),
      playground: new Playground(engine, job),
    };
  }
  return Reflect.apply(ANSWERS[question], undefined, args);
}

addEventListener("message", ({ data }: MessageEvent<Request | "stop">) => {
  if (data === "stop") return stopping.abort();
  currentId = data.id;
  stopping = new AbortController();
  answer(data)
    .then((result) => send(data.id, { answer: result }))
    .catch((error) => send(data.id, { error: String(error) }));
});

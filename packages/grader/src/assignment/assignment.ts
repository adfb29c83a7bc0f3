import type { Budget, Loading, Mark } from "@gridbook/sandbox";
import type { Export, Submission, Unit } from "@gridbook/source";

export const FRAMEWORKS = ["jest", "mocha", "jasmine", "vitest"] as const;

export type FrameworkName = (typeof FRAMEWORKS)[number];

/** The test files and all that they import, compiled to CommonJS. Paths start with "./". */
export interface Suite {
  tests: string[];
  /** The file of hidden tests, where they are run too. */
  hidden?: string;
  /** The files and the packages that run before each group of tests. */
  setup?: string[];
  files: Record<string, SuiteFile>;
  /** Jest, unless it says otherwise. */
  framework?: FrameworkName;
  settings?: JestSettings;
  /** The test files that run in a window, as under Jest's jsdom environment. */
  inWindow?: string[];
  /** Set if `xit` and `.skip` are to count as `it`. */
  runsSkipped?: boolean;
}

/** What counts of the Jest config in an assignment's folder. */
export interface JestSettings {
  clearMocks?: boolean;
  resetMocks?: boolean;
  restoreMocks?: boolean;
  resetModules?: boolean;
  testTimeout?: number;
  testEnvironment?: "node" | "jsdom";
  fakeTimers?: { enableGlobally?: boolean };
}

export interface SuiteFile {
  code: string;
  /** Where each relative import leads: another file, one of the `modules`, or a student's. With "#mock" after it, to its file in `__mocks__`. */
  imports: Record<string, string>;
}

/** What an assignment's folder holds, apart from the lesson and the reference. */
export interface Sources {
  slug: string;
  /** The names of the files that a student writes. */
  files: string[];
  suite: Suite;
  /** The source of each file that student code may import, by its path. */
  modules: Record<string, string>;
  /** Those of the `modules` that the reference does not import. The tests have copies of their own. */
  onDemand?: string[];
  /** The text of each data file, by its path. Those in staff are for the hidden tests alone. */
  data?: Record<string, string>;
  /** Each package that the assignment names, as one CommonJS module, by its specifier. */
  packages?: Record<string, string>;
  /** Set if the author has written the starter. The student's files then load as under the course's runner. */
  ownStarter?: Loading;
  /** The text of that starter. */
  starter?: Submission;
  /** Set if the tests use a DOM, or the student writes a page. */
  hasDom?: boolean;
  /** Set if there is no reference. The starter is measured in its place, and no verdict is softened. */
  lacksReference?: boolean;
}

/** The assignment's own code, which no file of a student's may take the place of. */
export const givenIn = ({ suite, modules }: Sources): string[] =>
  Object.keys({ ...suite.files, ...modules });

/** What running the tests on the reference shows. Grading needs it, and it holds no answer. */
export interface Measures {
  title: string;
  /** One sentence for lists of assignments. */
  summary: string;
  /** Constants that the starter file gives. Changing one earns a note. */
  constants: Record<string, string | number | boolean>;
  /** The names that student code gets by importing. */
  importable: string[];
  /** How many tests and describes are skipped, and so not graded. */
  skipped: number;
  /** The points of the hidden checks, which is all that students know of them. */
  heldBack?: number;
  /** By item, the points that are marked by hand. It is from course.yaml. */
  rubric?: Record<string, number>;
  /** The text of each hint, by its id. */
  hints: Record<string, string>;
  /** The step budget for loading the file. */
  loadSteps: number;
  /** Every export that the tests use, or that has checks. */
  exports: Export[];
  /** The globals that the tests may get from the student's code. No other name is looked up there. */
  globals?: string[];
  /** Where there is a DOM, the names that a window adds to JavaScript's own. */
  windowNames?: string[];
  /** The methods that the student adds to built-in classes, such as "Array.last". */
  extensions?: string[];
  /** The student's files that the tests were seen to load or to read. */
  reached?: string[];
  /** The parameters' names, by unit. */
  params: Record<string, string[]>;
  /** The exports that have checks, in the order of the tests: helpers before their callers. */
  functions: FunctionSpec[];
}

/** What it takes to run the tests, which is known before all is measured. */
export type Runnable = Sources &
  Pick<Measures, "params" | "globals" | "extensions" | "windowNames">;

/** Plain data, which the site sends to its worker as JSON. */
export type Assignment = Sources & Measures;

/** One row of the report: a function, a class, a constant, or a file for the tests that are about none. */
export interface FunctionSpec {
  name: string;
  checks: Check[];
}

/** One test. */
export interface Check extends Budget {
  /** Unique within the assignment. */
  id: string;
  title: string;
  points: number;
  /** Its describes' titles and its own, as they are written. */
  names: string[];
  /** Its place within each of its describes. */
  path: number[];
  /** The units that it is about. Any other may be replaced by the reference's. */
  subjects: Unit[];
  /** For each bug that a student's own tests must catch, the units that it wraps. */
  bugs?: string[][];
  /** Set if it starts afresh. Otherwise it follows the tests before it, as in Jest. */
  isAlone?: boolean;
  isHidden?: boolean;
  /** For a hidden check whose title is made from its input: the title without that. */
  publicTitle?: string;
  /** Set if even the reference fails it. */
  isUnmet?: boolean;
  /** Set if it wants an exact number, which the reference works out with fractions. */
  dependsOnRounding?: boolean;
  /** Set if it ends without waiting for a `resolves` or a `rejects`. */
  isUnawaited?: boolean;
}

/** The student's file that a row is about. */
export const fileOfRow = ({ exports }: Pick<Measures, "exports">, row: string): string =>
  exports.find(({ name }) => name === row)?.file ?? row;

export function pointsOf(spec: FunctionSpec): number {
  return spec.checks.reduce((sum, check) => sum + check.points, 0);
}

/** Everything that decides a grade. */
export interface Job {
  assignment: Assignment;
  submission: Submission;
  seed: number;
  /** Where it is at hand. */
  reference?: Submission;
  /** The public and the hidden tests together, where those are at hand. */
  hidden?: Assignment;
  /** Calls at which an earlier go at this job had to be ended from outside. */
  stalls?: Mark[];
  /** Runs every check on instrumented code, to prove that a replay runs the same program. */
  isInstrumented?: boolean;
  /** All are on by default. None may change a report. */
  shortcuts?: Shortcuts;
}

export interface Shortcuts {
  /** A check is not run again on code that has passed it. */
  cache: boolean;
  /** Code that gives the answers of an earlier pass passes, without the test being run. */
  tapes: boolean;
  /** Arrays are read straight from the sandbox's memory. */
  heap: boolean;
}

export const NO_SHORTCUTS: Shortcuts = { cache: false, tapes: false, heap: false };

export const checksOf = (assignment?: Pick<Measures, "functions">): Check[] =>
  assignment?.functions.flatMap(({ checks }) => checks) ?? [];

/** In the order of the test file. */
export const byPath = (a: { path: number[] }, b: { path: number[] }): number =>
  a.path.reduce((gap, place, at) => gap || place - b.path[at], 0);

/** A text by itself is the assignment's first file. */
export const submissionOf = (
  { files }: Pick<Sources, "files">,
  work: string | Submission,
): Submission => (typeof work === "string" ? { [files[0]]: work } : work);

export const isAbout = ({ subjects }: Check, unit: string): boolean =>
  subjects.some(({ name }) => name === unit);

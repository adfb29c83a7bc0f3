// All that the Astro pages know of a course. It is plain data, and is ready to be shown.
import type { FrontMatter } from "@gridbook/course/prose";
import type { Moment } from "@gridbook/course/time";
import type { Assignment } from "@gridbook/grader/front-end";
import type { CellData, NotebookData } from "../browser/cells";

/** A page or a lesson, as lists show it. */
export interface Entry {
  /** Its path in the site, which is "" for the home page. */
  id: string;
  href: string;
  title: string;
  /** Its Markdown or MDX. */
  file: string;
  /** Set if only the preview has it, to say until when. */
  withheld?: string;
}

export interface PageData extends Entry {
  description?: string;
  hero?: FrontMatter["hero"];
  hasExamples: boolean;
  /** Set if it says where the list of lessons goes. */
  hasLessons: boolean;
}

export interface ContractData {
  signature: string;
  /** The doc comment's prose, and each of its tags, as HTML. */
  description: string;
  terms: { term: string; meaning: string }[];
}

export interface TaskData {
  name: string;
  points: string;
  contracts: ContractData[];
  members: ContractData[];
  /** What gives the points: each check, or for a whole file each function in it. */
  checks: { title: string; points: number }[];
}

export interface GivenFile {
  name: string;
  text: string;
}

/** What a lesson has, so that Help and the ground rules speak of nothing else. */
export interface Features {
  /** Whether each cell is a whole file of the author's own starter. */
  hasFileCells?: boolean;
  hasFunctions: boolean;
  hasOnlyFunctions: boolean;
  hasGrids: boolean;
  hasKit: boolean;
  hasProgram: boolean;
  hasPrinting: boolean;
  /** Whether a check puts a function of its own in the place of the student's. */
  hasStandIns: boolean;
  hasDemos: boolean;
}

/** What is worked out from an assignment, apart from its lesson's text. */
export interface LoadedLesson {
  assignment: Assignment;
  cells: CellData[];
  pages?: string[];
  given?: GivenFile[];
  tasks: TaskData[];
  contents: string;
  features: Omit<Features, "hasDemos">;
}

export interface LessonData extends Entry {
  summary: string;
  cover?: string;
  /** Such as "7 functions, 100 points". */
  contents: string;
  due?: Moment;
  /** Sentences on the late rule, and on the points that the page does not show. */
  terms: string[];
  files: string[];
  /** The other files of a handout, where the author wrote the starter. */
  given: GivenFile[];
  tasks: TaskData[];
  features: Features;
  notebook: NotebookData;
}

/** A week or a unit. What is in none is in a group with no title. */
export interface Group {
  title?: string;
  ids: string[];
}

export interface SiteData {
  title: string;
  /** The home page's address, and that of Help. */
  href: string;
  helpHref: string;
  /** By their ids. The home page, Help and the page for a wrong address are always there. */
  pages: Record<string, PageData>;
  lessons: Record<string, LessonData>;
  /** The order of the term. */
  groups: Group[];
  hasExamples: boolean;
  /** What a page needs to run its examples and to keep the edits to them. */
  readings: NotebookData;
}

// What a front end (the command line, the site) needs in order to grade, and to run code ungraded.
export { type Extent, Grading } from "./grading";
export { Example } from "./playground/example";
export { Playground, type Called, type Loaded } from "./playground/playground";
export { reseeded } from "./playground/reseed";
export { Scratch } from "./playground/scratch";
export type { Turn } from "./playground/turns";
export { forStudent } from "./report/for-student";
export { pagesIn, Preview, type PreviewMessage, type PreviewState } from "./page/preview";

import type { LanguageClient } from "./language/client";
import type { Notebook } from "./notebook";
import type { Stepper } from "./stepping";
import type { Cell } from "./store";

/** What each part of a cell is given. The stepper and the language client load with the editors. */
export interface CellProps {
  cell: Cell;
  notebook: Notebook;
  stepper: Stepper;
  language: LanguageClient;
}

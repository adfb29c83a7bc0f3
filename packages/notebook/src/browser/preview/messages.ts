// What a lesson's page and the frame of a preview say to each other.
import type { PreviewState } from "@gridbook/feedback";
import type { PageInput } from "@gridbook/sandbox";

/** Each has a higher `number` than the last from its frame. */
export type FromFrame = { isReady: true } | { number: number; input: PageInput };

export interface ToFrame extends Pick<PreviewState, "focus"> {
  page: NonNullable<PreviewState["page"]>;
  /** The `number` of the frame's latest input that this page takes account of. */
  answers: number;
  /** Set if the page has been loaded afresh, so that its elements' ids mean others now. */
  isNew: boolean;
}

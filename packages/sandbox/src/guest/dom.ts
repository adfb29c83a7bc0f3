// The DOM, once install-dom.ts has made one. Most assignments never have it.
export type Dom = typeof import("../dom");

export let dom: Dom | undefined;

export function setDom(created: Dom): void {
  dom = created;
}

// Arrows depend on where the browser has put the boxes, so they are drawn after layout.

/** How far a line keeps from a box, in pixels. The gaps in heap.css leave room for it. */
const CLEAR = 8;
const [HEAD_RIGHT, HEAD_DOWN] = ["m-5 -4l5 4l-5 4", "m-4 -5l4 5l4 -5"];

export function drawArrows(heap: HTMLElement): void {
  const overflows = (): boolean => heap.scrollWidth > heap.clientWidth;
  const [old, fresh] = heap.querySelectorAll("path");
  // A tree that is too wide to spread out becomes an outline.
  heap.toggleAttribute("data-spread", true);
  if (overflows()) heap.toggleAttribute("data-spread", false);
  // What still does not fit is scrolled, by the keyboard too.
  if (overflows()) heap.tabIndex = 0;
  else heap.removeAttribute("tabindex");

  const dots = [...heap.querySelectorAll<HTMLElement>("[data-to]")];
  const routes = (isChanged: boolean): string =>
    dots
      .filter((dot) => dot.matches(".changed > dd > *") === isChanged)
      .map((dot) => routeFrom(dot, heap))
      .join("");
  old.setAttribute("d", routes(false));
  fresh.setAttribute("d", routes(true));
}

/** Lines keep to the gaps between boxes, so none crosses a box or another line. */
function routeFrom(dot: HTMLElement, heap: HTMLElement): string {
  const origin = heap.querySelector("svg")!.getBoundingClientRect();
  const placeOf = (element: Element): DOMRect => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return new DOMRect(x - origin.x, y - origin.y, width, height);
  };
  const holder = dot.closest("[data-box]")!;
  const target = heap.querySelector(`[data-box="${dot.dataset.to}"]`)!;
  const [start, from, to] = [dot, holder, target].map(placeOf);
  const [x, y] = [start.x + start.width / 2, start.y + start.height / 2];
  const [middle, side] = [to.x + to.width / 2, to.top + 10];
  const isSpread = heap.hasAttribute("data-spread");

  if (isSpread && dot.closest(".forks")) {
    const bend = (from.bottom + to.top) / 2;
    return `M${x} ${y}V${from.bottom}C${x} ${bend} ${middle} ${bend - 4} ${middle} ${to.top}${HEAD_DOWN}`;
  }
  const isInChain = holder.parentElement === target.parentElement;
  if (isInChain && to.top < from.bottom) {
    const level = Math.min(y, to.bottom - CLEAR);
    return `M${x} ${y}H${from.right + CLEAR}V${level}H${to.left}${HEAD_RIGHT}`;
  }
  const below = target.closest(".below")!;
  const gap = isInChain ? to.top - 1.5 * CLEAR : placeOf(below).top + CLEAR;
  const out = dot.closest(".cells")
    ? `M${x} ${from.bottom}V${gap}`
    : `M${x} ${y}H${from.right + CLEAR}V${gap}`;
  return !isInChain && below.matches(".several")
    ? `${out}H${placeOf(below).left + CLEAR / 2}V${side}H${to.left}${HEAD_RIGHT}`
    : `${out}H${middle}V${to.top}${HEAD_DOWN}`;
}

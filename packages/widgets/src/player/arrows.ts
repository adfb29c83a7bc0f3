// Arrows depend on where the browser has put the boxes, so they are drawn after layout.

/** How far a line keeps from a box, in pixels. The gaps in heap.css leave room for it. */
const CLEAR = 8;
/** How far below its top an arrow enters the side of a box. */
const SIDE_ENTRY = 10;
/** Arrowheads, as SVG path commands. */
const HEAD_RIGHT = "m-5 -4l5 4l-5 4";
const HEAD_DOWN = "m-4 -5l4 5l4 -5";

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
  const svg = heap.querySelector("svg");
  const holder = dot.closest("[data-box]");
  const target = heap.querySelector(`[data-box="${dot.dataset.to}"]`);
  if (!svg || !holder || !target) return "";

  const origin = svg.getBoundingClientRect();
  const placeOf = (element: Element): DOMRect => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return new DOMRect(x - origin.x, y - origin.y, width, height);
  };
  const start = placeOf(dot);
  const from = placeOf(holder);
  const to = placeOf(target);
  const x = start.x + start.width / 2;
  const y = start.y + start.height / 2;
  const middle = to.x + to.width / 2;
  const isSpread = heap.hasAttribute("data-spread");

  // A branch of a tree curves down to its child.
  if (isSpread && dot.closest(".forks")) {
    const bend = (from.bottom + to.top) / 2;
    return `M${x} ${y}V${from.bottom}C${x} ${bend} ${middle} ${bend - 4} ${middle} ${to.top}${HEAD_DOWN}`;
  }
  // The next box of a chain is on the same row, unless the row has wrapped.
  const isInChain = holder.parentElement === target.parentElement;
  if (isInChain && to.top < from.bottom) {
    const level = Math.min(y, to.bottom - CLEAR);
    return `M${x} ${y}H${from.right + CLEAR}V${level}H${to.left}${HEAD_RIGHT}`;
  }
  // Any other line goes down into the gap above its target, and along that.
  const leaveTo = (gap: number): string =>
    dot.closest(".cells")
      ? `M${x} ${from.bottom}V${gap}`
      : `M${x} ${y}H${from.right + CLEAR}V${gap}`;
  const enterTop = `H${middle}V${to.top}${HEAD_DOWN}`;
  if (isInChain) return leaveTo(to.top - 1.5 * CLEAR) + enterTop;

  const below = target.closest(".below");
  if (!below) return "";
  const { top, left } = placeOf(below);
  const enterSide = `H${left + CLEAR / 2}V${to.top + SIDE_ENTRY}H${to.left}${HEAD_RIGHT}`;
  return leaveTo(top + CLEAR) + (below.matches(".several") ? enterSide : enterTop);
}

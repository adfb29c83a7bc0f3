import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { paint, type Cell, type View } from "./paint";
import type { Timeline } from "./timeline";

interface Props {
  timeline: Timeline;
  departure?: Cell;
  onEdit: () => void;
}

const CLOSEST = 8;
const CENTRE: Cell = [0.5, 0.5];
const ARROWS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const clamp = (value: number, min: number, max: number): number =>
  Math.min(max, Math.max(min, value));

/** The canvas: drawing, panning and zooming, by pointer or by keyboard. */
export function World({ timeline, departure, onEdit }: Props): JSX.Element {
  const { field } = timeline;
  const size = field.rows;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [view, setView] = useState<View>({ top: 0, left: 0, span: size });
  const [isPanning, setIsPanning] = useState(false);
  const [cursor, setCursor] = useState<Cell>();
  const stroke = useRef<{ at: Cell; isAlive: boolean }>();
  /** Whether a finger or a pen is down, which draws only if it turns out to be a tap. */
  const mayTap = useRef(false);
  /** The point between two fingers, and the span times their distance, which a pinch keeps. */
  const grip = useRef<{ at: Cell; reach: number }>();

  useLayoutEffect(() => paint(canvas.current!, timeline, view, { cursor, departure }));
  useEffect(() => {
    const observer = new ResizeObserver(() => setView((same) => ({ ...same })));
    observer.observe(canvas.current!);
    return () => observer.disconnect();
  }, []);

  const isAlive = (cell: Cell): boolean => field.bytes[field.index(...cell)] === 1;
  const cellAt = (point: Cell): Cell =>
    point.map((at) => clamp(Math.floor(at), 0, size - 1)) as Cell;
  const look = (top: number, left: number, span = view.span): void =>
    setView({ top: clamp(top, 0, size - span), left: clamp(left, 0, size - span), span });

  /** Shows `span` cells, with a point of the world at a share of the canvas's height and width. */
  function aim(span: number, [down, across]: Cell, [row, col] = pointAt([down, across])): void {
    const shown = clamp(span, CLOSEST, size);
    look(row - down * shown, col - across * shown, shown);
  }

  function shareOf({ clientX, clientY }: MouseEvent | Touch): Cell {
    const { top, left, width } = canvas.current!.getBoundingClientRect();
    return [(clientY - top) / width, (clientX - left) / width];
  }

  const pointAt = ([down, across]: Cell): Cell => [
    view.top + down * view.span,
    view.left + across * view.span,
  ];
  const pointOf = (event: MouseEvent): Cell => pointAt(shareOf(event));

  function pinch(event: TouchEvent): void {
    if (event.targetTouches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = [...event.targetTouches].map(shareOf);
    const middle: Cell = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
    const gap = Math.hypot(a[0] - b[0], a[1] - b[1]);
    grip.current ??= { at: pointAt(middle), reach: view.span * gap };
    aim(grip.current.reach / gap, middle, grip.current.at);
  }

  function flip(cell: Cell): void {
    timeline.set(...cell, !isAlive(cell));
    onEdit();
  }

  function begin(event: PointerEvent): void {
    stroke.current = grip.current = undefined;
    mayTap.current = event.pointerType !== "mouse" && !isPanning;
    // On a Mac, a click with Ctrl is a right click.
    if (mayTap.current || !event.isPrimary || event.button !== 0 || event.ctrlKey) return;
    canvas.current!.setPointerCapture(event.pointerId);
    stroke.current = { at: pointOf(event), isAlive: !isAlive(cellAt(pointOf(event))) };
    drag(event);
  }

  function drag(event: PointerEvent): void {
    if (!stroke.current) return;
    const [fromRow, fromCol] = stroke.current.at;
    const [row, col] = pointOf(event);
    if (isPanning || event.shiftKey)
      return look(view.top + fromRow - row, view.left + fromCol - col);
    // A fast hand skips cells, so the line from the last point is filled in.
    const steps = Math.ceil(Math.hypot(row - fromRow, col - fromCol)) || 1;
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const cell = cellAt([fromRow + (row - fromRow) * share, fromCol + (col - fromCol) * share]);
      timeline.set(...cell, stroke.current.isAlive);
    }
    stroke.current.at = [row, col];
    onEdit();
  }

  function press(event: KeyboardEvent): void {
    const at = cursor ?? cellAt(pointAt(CENTRE));
    if (event.key in ARROWS) {
      const [row, col] = cellAt([at[0] + ARROWS[event.key][0], at[1] + ARROWS[event.key][1]]);
      setCursor([row, col]);
      look(clamp(view.top, row + 1 - view.span, row), clamp(view.left, col + 1 - view.span, col));
    } else if (event.key === " " || event.key === "Enter") {
      setCursor(at);
      flip(at);
    } else return;
    event.preventDefault();
  }

  return (
    <div class="stack">
      <canvas
        ref={canvas}
        class={isPanning ? "world panning" : "world"}
        role="application"
        tabIndex={0}
        aria-label={`A world of ${size} by ${size} cells. Move with the arrow keys, and flip a cell with Space.`}
        onKeyDown={press}
        onBlur={() => setCursor(undefined)}
        onClick={(event) => mayTap.current && flip(cellAt(pointOf(event)))}
        onTouchStart={pinch}
        onTouchMove={pinch}
        onPointerDown={begin}
        onPointerMove={drag}
        onPointerUp={() => (stroke.current = undefined)}
        onPointerCancel={() => (stroke.current = undefined)}
        onWheel={(event) => {
          // A plain wheel is left to scroll the page. A touchpad's pinch comes with ctrlKey.
          if (!event.ctrlKey) return;
          event.preventDefault();
          aim(view.span * 2 ** (clamp(event.deltaY, -50, 50) / 100), shareOf(event));
        }}
      />
      <div class="controls">
        <button type="button" aria-pressed={!isPanning} onClick={() => setIsPanning(false)}>
          Draw
        </button>
        <button type="button" aria-pressed={isPanning} onClick={() => setIsPanning(true)}>
          Pan
        </button>
        <button type="button" aria-label="Zoom in" onClick={() => aim(view.span / 2, CENTRE)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => aim(view.span * 2, CENTRE)}>
          −
        </button>
        <span class="caption" aria-live="polite">
          {cursor && `[${cursor.join("][")}] ${isAlive(cursor) ? "alive" : "dead"}`}
        </span>
      </div>
    </div>
  );
}

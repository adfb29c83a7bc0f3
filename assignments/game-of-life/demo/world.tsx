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

  function zoom(
    factor: number,
    [row, col] = [view.top + view.span / 2, view.left + view.span / 2],
  ): void {
    const span = clamp(view.span / factor, CLOSEST, size);
    const kept = span / view.span;
    look(row - (row - view.top) * kept, col - (col - view.left) * kept, span);
  }

  function pointOf({ clientX, clientY }: MouseEvent): Cell {
    const { top, left, width } = canvas.current!.getBoundingClientRect();
    return [
      view.top + ((clientY - top) / width) * view.span,
      view.left + ((clientX - left) / width) * view.span,
    ];
  }

  function drag(event: PointerEvent): void {
    if (!stroke.current) return;
    const [[fromRow, fromCol], [row, col]] = [stroke.current.at, pointOf(event)];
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
    const at = cursor ?? cellAt([view.top + view.span / 2, view.left + view.span / 2]);
    if (event.key in ARROWS) {
      const [row, col] = cellAt([at[0] + ARROWS[event.key][0], at[1] + ARROWS[event.key][1]]);
      setCursor([row, col]);
      look(clamp(view.top, row + 1 - view.span, row), clamp(view.left, col + 1 - view.span, col));
    } else if (event.key === " " || event.key === "Enter") {
      setCursor(at);
      timeline.set(...at, !isAlive(at));
      onEdit();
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
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          stroke.current = { at: pointOf(event), isAlive: !isAlive(cellAt(pointOf(event))) };
          drag(event);
        }}
        onPointerMove={drag}
        onPointerUp={() => (stroke.current = undefined)}
        onPointerCancel={() => (stroke.current = undefined)}
        onWheel={(event) => {
          // A plain wheel is left to scroll the page. A touchpad's pinch comes with ctrlKey.
          if (!event.ctrlKey) return;
          event.preventDefault();
          zoom(2 ** (-clamp(event.deltaY, -50, 50) / 100), pointOf(event));
        }}
      />
      <div class="controls">
        <button type="button" aria-pressed={!isPanning} onClick={() => setIsPanning(false)}>
          Draw
        </button>
        <button type="button" aria-pressed={isPanning} onClick={() => setIsPanning(true)}>
          Pan
        </button>
        <button type="button" aria-label="Zoom in" onClick={() => zoom(2)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => zoom(0.5)}>
          −
        </button>
        <span class="caption" aria-live="polite">
          {cursor && `[${cursor.join("][")}] ${isAlive(cursor) ? "alive" : "dead"}`}
        </span>
      </div>
    </div>
  );
}

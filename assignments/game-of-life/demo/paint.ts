import type { Timeline } from "./timeline";

export type Cell = [row: number, col: number];

/** The square part of the world that is in view, measured in cells. */
export interface View {
  top: number;
  left: number;
  span: number;
}

export interface Overlay {
  cursor?: Cell;
  departure?: Cell;
}

/** Below this many pixels a cell, gaps and rounded corners only blur. */
const DETAIL_PIXELS = 7;

export function paint(
  canvas: HTMLCanvasElement,
  { field, live }: Timeline,
  { top, left, span }: View,
  { cursor, departure }: Overlay,
): void {
  const side = Math.round(canvas.clientWidth * devicePixelRatio);
  if (canvas.width !== side) canvas.width = canvas.height = side;
  const pen = canvas.getContext("2d")!;
  const size = side / span;
  const corner = (row: number, col: number): [number, number] => [
    (col - left) * size,
    (row - top) * size,
  ];
  pen.clearRect(0, 0, side, side);

  const isDetailed = size >= DETAIL_PIXELS;
  pen.fillStyle = "#262b3d";
  for (let line = 0; isDetailed && line <= span; line++) {
    const [x, y] = corner(Math.ceil(top) + line, Math.ceil(left) + line);
    pen.fillRect(x, 0, 1, side);
    pen.fillRect(0, y, side, 1);
  }

  pen.fillStyle = "#ffc93c";
  for (const at of live) {
    const [x, y] = corner(Math.floor(at / field.stride) - 1, (at % field.stride) - 1);
    if (x < -size || y < -size || x > side || y > side) continue;
    if (isDetailed) {
      pen.beginPath();
      pen.roundRect(x + size * 0.1, y + size * 0.1, size * 0.84, size * 0.84, size * 0.2);
      pen.fill();
    } else {
      pen.fillRect(x, y, Math.max(size, 1.5), Math.max(size, 1.5));
    }
  }

  pen.lineWidth = Math.max(2, size / 12);
  if (cursor) {
    pen.strokeStyle = "#ffffff";
    pen.strokeRect(...corner(...cursor), size, size);
  }
  if (departure) {
    const [x, y] = corner(...departure);
    pen.strokeStyle = "#ff4560";
    pen.stroke(
      new Path2D(
        `M${x} ${y}h${size}v${size}h${-size}zl${size} ${size}m0 ${-size}l${-size} ${size}`,
      ),
    );
  }
}

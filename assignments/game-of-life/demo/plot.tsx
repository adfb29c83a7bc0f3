import type { JSX } from "preact";

const WIDTH = 300;
const HEIGHT = 56;

/** Population against generation, with at most one point per unit of width. */
export function Plot({ populations }: { populations: number[] }): JSX.Element {
  const last = populations.length - 1;
  const peak = populations.reduce((most, each) => Math.max(most, each));
  const count = Math.min(Math.max(last, 1), WIDTH);
  const points = Array.from({ length: count + 1 }, (_, index) => {
    const population = populations[Math.round((index / count) * last)];
    return `${(index / count) * WIDTH},${HEIGHT - (population / Math.max(peak, 10)) * (HEIGHT - 2)}`;
  }).join(" ");
  return (
    <figure class="plot">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,${HEIGHT} ${points} ${WIDTH},${HEIGHT}`} />
        <polyline points={points} />
      </svg>
      <figcaption class="caption">Population over time. Peak: {peak}</figcaption>
    </figure>
  );
}

// @ts-check

import { list, number } from "../lib/i18n.js";
import { html, useLayoutEffect, useRef, useState } from "../vendor/htm-preact.js";

const MOST_DOTS = 40;
const MARGIN = { left: 44, right: 12, top: 12, bottom: 26 };

/**
 * Draws lines over a shared axis, whose two ends are labelled by `ends`. A line may begin late, after nulls. `marker`
 * is a place on that axis to point out, counted in values.
 * @param {{ title: string, series: { name: string, values: (number | null)[] }[], ends: string[], height?: number, marker?: number }} props
 */
export function Chart({ title, series, ends, height = 200, marker }) {
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  const [width, setWidth] = useState(300);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const lines = series.map(({ values }) => values.flatMap((value, step) => (value === null ? [] : [{ step, value }])));
  const ticks = ticksAround(lines.flat().map(({ value }) => value));
  const steps = Math.max(2, ...series.map((line) => line.values.length)) - 1;
  const x = (/** @type {number} */ index) => MARGIN.left + (index / steps) * (width - MARGIN.left - MARGIN.right);
  const y = (/** @type {number} */ value) =>
    MARGIN.top +
    ((ticks[ticks.length - 1] - value) / (ticks[ticks.length - 1] - ticks[0])) * (height - MARGIN.top - MARGIN.bottom);
  const spoken = series
    .map(({ name }, index) => `${name}: ${list(lines[index].map(({ value }) => Math.round(value)))}`)
    .join(". ");

  return html`
    <figure class="chart" ref=${frame}>
      <figcaption>
        <h3>${title}</h3>
        ${
          series.length > 1 &&
          series.map(
            (line, index) => html`
              <bdi class="series-${index}">${line.name}</bdi>
            `,
          )
        }
      </figcaption>
      <svg viewBox="0 0 ${width} ${height}" height=${height} role="img" aria-label=${spoken}>
        ${ticks.map(
          (tick) => html`
            <line class=${tick ? "" : "zero"} x1=${x(0)} x2=${x(steps)} y1=${y(tick)} y2=${y(tick)} />
            <text x=${x(0) - 8} y=${y(tick) + 4} text-anchor="end">${number(tick, { notation: "compact", maximumSignificantDigits: 4, useGrouping: false, ...(Math.abs(tick) < 1e4 && { notation: "standard" }) })}</text>
          `,
        )}
        <text x=${x(0)} y=${height - 4}>${ends[0]}</text>
        <text x=${x(steps)} y=${height - 4} text-anchor="end">${ends[1]}</text>
        ${marker !== undefined && html`<line class="marker" x1=${x(marker)} x2=${x(marker)} y1=${y(ticks[0])} y2=${MARGIN.top} />`}
        ${lines.map(
          (points, index) => html`
            <g class="series-${index}">
              <polyline points=${points.map(({ step, value }) => `${x(step)},${y(value)}`).join(" ")} />
              ${(steps > MOST_DOTS ? points.slice(-1) : points).map(
                ({ step, value }) => html`
                  <circle cx=${x(step)} cy=${y(value)} r="3.5" />
                `,
              )}
            </g>
          `,
        )}
      </svg>
    </figure>
  `;
}

/** @param {number[]} values */
function ticksAround(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = (high - low || 1) / 4;
  const step =
    [1, 2, 5, 10].map((each) => each * 10 ** Math.floor(Math.log10(rough))).find((each) => each >= rough) ?? rough;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(2, Math.ceil(high / step) - first + 1) }, (_, index) => (first + index) * step);
}

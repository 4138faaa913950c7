// @ts-check
/**
 * Ignores the second tap of a double tap, which would act twice or land on whatever the first one brought up. It is
 * known by its time and place, since iOS doesn't count taps in `event.detail`.
 *
 * Buttons with the same `data-repeatable` are a series, such as a round's cards, and may be tapped at any pace. The tap
 * that ends a series is guarded like any other.
 */

const DOUBLE_TAP_MS = 400;

/** @type {{ button: Element, area: DOMRect, at: number, series: string | null } | null} */
let last = null;

/** @param {MouseEvent} event */
export function ignoreDoubleTap(event) {
  const button = /** @type {Element} */ (event.target).closest("button, a");
  if (!button) return;
  const { clientX: x, clientY: y, timeStamp: at } = event;
  const isOver = (/** @type {DOMRect} */ { left, right, top, bottom }) =>
    x >= left && x <= right && y >= top && y <= bottom;
  const series = button.getAttribute("data-repeatable");
  const goesOn = series !== null && series === last?.series;
  if (last && !goesOn && at - last.at < DOUBLE_TAP_MS && (button === last.button || isOver(last.area))) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = { button, area: button.getBoundingClientRect(), at, series };
  }
}

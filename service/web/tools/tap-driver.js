// @ts-check
/** Runs in the page for the tests: finds where to tap a control, and then tells whether the tap landed on it. */
(() => {
  const TIMEOUT_MS = 15_000;
  const DOUBLE_TAP_MS = 410;

  /** @typedef {{ name: string, within: string | null, among: string, disabled: boolean }} Query */

  /** @type {{ control: Element, area: DOMRect, at: number, series: string | null } | null} */
  let lastTap = null;
  /** @type {Promise<string | null>} */
  let miss = Promise.resolve(null);
  let onClick = (/** @type {Element} */ _target) => {};

  /** @type {(ms: number) => Promise<void>} */
  const sleep = (ms) => new Promise((resume) => setTimeout(resume, ms));

  /** @type {(node: Node) => string} */
  function accessibleName(node) {
    if (!(node instanceof Element)) return node.textContent ?? "";
    if (node.getAttribute("aria-hidden") === "true") return "";
    const legend = node.matches("fieldset") ? node.querySelector("legend")?.textContent : null;
    return node.getAttribute("aria-label") ?? legend ?? [...node.childNodes].map(accessibleName).join("");
  }

  /**
   * Compares the whole name, or any part of it if `name` begins with *.
   * @type {(element: Element, name: string) => boolean}
   */
  function hasName(element, name) {
    const actual = accessibleName(element).replace(/\s+/g, " ").trim();
    return name.startsWith("*") ? actual.includes(name.slice(1)) : actual === name;
  }

  /** @param {Query} query */
  function find({ name, within, among, disabled }) {
    const root = document.querySelector("dialog[open]") ?? document.body;
    const groups = [...root.querySelectorAll("[role=group], fieldset, section")];
    return (within ? groups.filter((group) => hasName(group, within)) : [root])
      .flatMap((scope) => [...scope.querySelectorAll(among)])
      .find(
        (each) =>
          hasName(each, name) && each.getClientRects().length && each.hasAttribute("aria-disabled") === disabled,
      );
  }

  /** Waits until the control can be tapped, and returns its centre. @param {Query} query */
  async function aimAt(query) {
    for (const deadline = performance.now() + TIMEOUT_MS; performance.now() < deadline; await sleep(20)) {
      const control = find(query);
      if (!control) continue;
      const area = control.getBoundingClientRect();
      const [x, y] = [area.x + area.width / 2, area.y + area.height / 2];
      if (!control.contains(document.elementFromPoint(x, y))) {
        control.scrollIntoView({ block: "center" });
        continue;
      }
      // A player's second tap in one place comes later than a double tap's, unless both are of one series.
      const series = control.getAttribute("data-repeatable");
      const goesOn = series !== null && series === lastTap?.series;
      const last = lastTap && !goesOn && performance.now() - lastTap.at < DOUBLE_TAP_MS ? lastTap : null;
      const isThere =
        last && x >= last.area.left && x <= last.area.right && y >= last.area.top && y <= last.area.bottom;
      if (isThere || control === last?.control) continue;
      miss = new Promise((resolve) => {
        onClick = (target) => resolve(find(query)?.contains(target) ? null : target.outerHTML.slice(0, 200));
        setTimeout(resolve, TIMEOUT_MS, "nothing");
      });
      return [x, y];
    }
    const shown = document.body.textContent?.replace(/\s+/g, " ");
    throw new Error(`No ${query.name} can be tapped. The page shows: ${shown}`);
  }

  addEventListener(
    "click",
    (event) => {
      const target = /** @type {Element} */ (event.target);
      onClick(target);
      const control = target.closest("button, a");
      const series = control?.getAttribute("data-repeatable") ?? null;
      if (control) lastTap = { control, area: control.getBoundingClientRect(), at: event.timeStamp, series };
    },
    true,
  );
  Object.assign(window, { aimAt, tappedInstead: () => miss });
})();

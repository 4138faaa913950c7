// @ts-check
/** Finds where a player would put their finger. Runs in the page, in one round trip where a locator takes several. */
(() => {
  const PATIENCE_MS = 15_000;
  const DOUBLE_TAP_MS = 410;

  /** @type {{ key: Element, area: DOMRect, at: number } | null} */
  let last = null;
  /** @type {(() => HTMLElement | undefined) | null} */
  let aimed = null;

  /** @type {(ms: number) => Promise<void>} */
  const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

  /** @type {(node: Node) => string} */
  function spoken(node) {
    if (!(node instanceof Element)) return node.textContent ?? "";
    if (node.getAttribute("aria-hidden") === "true") return "";
    const legend = node.matches("fieldset") ? node.querySelector("legend")?.textContent : null;
    return node.getAttribute("aria-label") ?? legend ?? [...node.childNodes].map(spoken).join("");
  }

  /** A name that begins with * may be any part of it. @type {(element: Element, name: string) => boolean} */
  function isCalled(element, name) {
    const said = spoken(element).replace(/\s+/g, " ").trim();
    return name.startsWith("*") ? said.includes(name.slice(1)) : said === name;
  }

  /** @typedef {{ name: string, within: string | null, among: string, greyed: boolean }} Asked */

  /** @param {Asked} asked */
  function find({ name, within, among, greyed }) {
    const whole = document.querySelector("dialog[open]") ?? document.body;
    const groups = [...whole.querySelectorAll("[role=group], fieldset, section")];
    return (within ? groups.filter((group) => isCalled(group, within)) : [whole])
      .flatMap((scope) => /** @type {HTMLElement[]} */ ([...scope.querySelectorAll(among)]))
      .find(
        (each) => isCalled(each, name) && each.getClientRects().length && each.hasAttribute("aria-disabled") === greyed,
      );
  }

  /** @param {Asked} asked */
  async function aimAt(asked) {
    for (const deadline = performance.now() + PATIENCE_MS; performance.now() < deadline; await pause(20)) {
      const key = find(asked);
      if (!key) continue;
      const area = key.getBoundingClientRect();
      const [x, y] = [area.x + area.width / 2, area.y + area.height / 2];
      if (!key.contains(document.elementFromPoint(x, y))) {
        key.scrollIntoView({ block: "center" });
        continue;
      }
      // A player's second tap in one place comes later than a double tap's, unless the key is one that repeats.
      const isThere =
        last && x >= last.area.left && x <= last.area.right && y >= last.area.top && y <= last.area.bottom;
      if (last && (isThere || key === last.key) && performance.now() - last.at < DOUBLE_TAP_MS) continue;
      aimed = () => (key.isConnected ? key : find(asked));
      return [x, y];
    }
    const shown = document.body.textContent?.replace(/\s+/g, " ");
    throw new Error(`No ${asked.name} can be tapped. The page shows: ${shown}`);
  }

  addEventListener(
    "click",
    (event) => {
      const [target, meant, at] = [/** @type {Element} */ (event.target), aimed?.(), event.timeStamp];
      aimed = null;
      // A test taps at once, where a player would see a page fill before moving. So the finger follows its key.
      if (meant && !meant.contains(target)) {
        event.preventDefault();
        event.stopImmediatePropagation();
        return meant.click();
      }
      const key = target.closest("button, a");
      last = key && !key.hasAttribute("data-repeats") ? { key, area: key.getBoundingClientRect(), at } : null;
    },
    true,
  );
  Object.assign(window, { aimAt });
})();

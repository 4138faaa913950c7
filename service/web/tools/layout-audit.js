// @ts-check
/** Runs in the page, and lists what a reader would find cut off, broken or out of sight. */
(() => {
  const SLACK = 2;

  /** @type {(inner: DOMRect, outer: { left: number, right: number, top: number, bottom: number }, slack?: number) => boolean} */
  const isInside = (inner, outer, slack = SLACK) =>
    inner.left >= outer.left - SLACK &&
    inner.right <= outer.right + SLACK &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack;

  /** @type {(text: Node, holder: Element) => Generator<string>} */
  function* faultsOfText(text, holder) {
    const range = document.createRange();
    range.selectNodeContents(text);
    const lines = [...range.getClientRects()].filter((line) => line.width > 0);
    if (/^[+−]?[\d,.]+$/.test(text.textContent?.trim() ?? "") && new Set(lines.map((line) => line.top)).size > 1)
      yield "broken";
    for (let box = /** @type {Element | null} */ (holder); box; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.textOverflow === "ellipsis") yield "ends in an ellipsis";
      if (style.overflowY === "auto") break; // a reader can scroll to the rest
      const holdsIt =
        style.overflowX === "hidden" ||
        box.matches("button, .button, .box, .panel, .sheet, .hand, .game-card, .throw, td, th, dl > div, body");
      // A line's box is taller than its letters, most of all in Japanese.
      const area = box.getBoundingClientRect();
      if (holdsIt && lines.some((line) => !isInside(line, area, line.height / 4)))
        yield `spills out of ${box.className || box.tagName}`;
    }
  }

  function* faults() {
    const whole = document.querySelector("dialog[open]") ?? document.body;
    if (document.documentElement.scrollWidth > innerWidth || whole.scrollWidth > whole.clientWidth + SLACK)
      yield "It scrolls sideways";
    const texts = document.createTreeWalker(whole, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const holder = text.parentElement;
      if (!holder?.checkVisibility() || !text.textContent?.trim() || holder.closest(".unseen, svg, select")) continue;
      if (/undefined|NaN|\[object/.test(text.textContent)) yield `“${text.textContent}” is no text for people`;
      for (const fault of faultsOfText(text, holder)) yield `“${text.textContent.slice(0, 30)}” ${fault}`;
    }
    for (const error of whole.querySelectorAll("[role=alert] .refused, .notice")) {
      const area = error.getBoundingClientRect();
      const isOnTop = [area.top + 4, area.bottom - 4].every((y) =>
        error.contains(document.elementFromPoint(area.x + area.width / 2, y)),
      );
      if (!isOnTop) yield `The error “${error.textContent}” is out of sight`;
    }
  }

  Object.assign(window, { faultsInSight: () => [...new Set(faults())] });
})();

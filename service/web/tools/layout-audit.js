// @ts-check
/** Runs in the page, and lists what a reader would find cut off, broken, too small or out of sight. */
(() => {
  const TOLERANCE = 2;
  const SMALLEST_TEXT_PX = 12;
  const SMALLEST_BUTTON_PX = 32;

  /** @type {(inner: DOMRect, outer: { left: number, right: number, top: number, bottom: number }, tolerance?: number) => boolean} */
  const isInside = (inner, outer, tolerance = TOLERANCE) =>
    inner.left >= outer.left - TOLERANCE &&
    inner.right <= outer.right + TOLERANCE &&
    inner.top >= outer.top - tolerance &&
    inner.bottom <= outer.bottom + tolerance;

  /** @type {(text: Node, holder: Element) => Generator<string>} */
  function* problemsOfText(text, holder) {
    const range = document.createRange();
    range.selectNodeContents(text);
    const lines = [...range.getClientRects()].filter((line) => line.width > 0);
    if (/^[+−]?[\d,.]+$/.test(text.textContent?.trim() ?? "") && new Set(lines.map((line) => line.top)).size > 1)
      yield "broken";
    const size = Number.parseFloat(getComputedStyle(holder).fontSize);
    if (size < SMALLEST_TEXT_PX) yield `is only ${size.toFixed(1)} px, in ${holder.closest("[class]")?.className}`;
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

  function* problems() {
    const root = document.querySelector("dialog[open]") ?? document.body;
    if (document.documentElement.scrollWidth > innerWidth || root.scrollWidth > root.clientWidth + TOLERANCE)
      yield "It scrolls sideways";
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const holder = text.parentElement;
      if (!holder?.checkVisibility() || !text.textContent?.trim() || holder.closest(".visually-hidden, svg, select"))
        continue;
      if (/undefined|NaN|\[object/.test(text.textContent)) yield `“${text.textContent}” is no text for people`;
      for (const problem of problemsOfText(text, holder)) yield `“${text.textContent.slice(0, 30)}” ${problem}`;
    }
    for (const button of root.querySelectorAll("button"))
      if (button.checkVisibility() && button.offsetHeight < SMALLEST_BUTTON_PX)
        yield `The button “${button.textContent}” is only ${button.offsetHeight} px tall`;
    for (const error of root.querySelectorAll("[role=alert] .error, .notice")) {
      const area = error.getBoundingClientRect();
      const isOnTop = [area.top + 4, area.bottom - 4].every((y) =>
        error.contains(document.elementFromPoint(area.x + area.width / 2, y)),
      );
      if (!isOnTop) yield `The error “${error.textContent}” is out of sight`;
    }
  }

  Object.assign(window, { layoutProblems: () => [...new Set(problems())] });
})();

// A panel takes the width that it is given and asks for none, so the boxes round it must be told to give it some.
// This marks them, and host.css does the rest.

const DEFAULT_ROWS = /^(repeat\(\d+, 1fr\)|(1fr )?3fr( 1fr)?)$/; // GridspecLayout's and AppLayout's.

/**
 * @param {HTMLElement} el
 * @param {AbortSignal} signal
 */
export function fitInBoxes(el, signal) {
  /** @type {WeakMap<Element, number>} */
  const widths = new WeakMap();
  const sizes = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      if (widths.get(target) === contentRect.width) continue;
      widths.set(target, contentRect.width);
      requestAnimationFrame(arrange);
    }
  });

  function arrange() {
    if (signal.aborted) return;
    const boxes = boxesRound(el);
    for (const box of boxes) box.classList.add("gmkit-box");
    for (const grid of boxes.filter((box) => box.classList.contains("widget-gridbox"))) {
      if (!widths.has(grid)) sizes.observe(grid);
      grid.classList.toggle("gmkit-own-rows", !grid.style.height && DEFAULT_ROWS.test(grid.style.gridTemplateRows));
      grid.classList.remove("gmkit-stacked");
      grid.classList.toggle("gmkit-stacked", grid.scrollWidth > grid.clientWidth + 1);
    }
  }

  el.classList.add("gmkit-host");
  sizes.observe(el);
  signal.addEventListener("abort", () => sizes.disconnect());
}

/** @param {HTMLElement} el */
function boxesRound(el) {
  const boxes = [];
  for (let box = el.parentElement; box; box = box.parentElement) {
    if (box.classList.contains("jupyter-widgets")) boxes.push(box);
  }
  return boxes;
}

// The players' screen as a served page.

import { fit } from "./fit.js";
import { connect, repaint, stayAwake } from "./link.js";

export function start() {
  const root = /** @type {HTMLElement} */ (document.querySelector(".gmkit-players"));
  const frame = /** @type {Element} */ (root.querySelector(".ps-frame"));
  connect("/live", root, ({ html }) => {
    if (html === undefined) return;
    repaint(frame, html);
    fit(root);
  });
  new ResizeObserver(() => fit(root)).observe(root);
  root.addEventListener("load", () => fit(root), { capture: true });
  root.ondblclick = () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.());
  stayAwake();
}

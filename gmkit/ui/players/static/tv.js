// The players' screen as a served page.

import { fit } from "./fit.js";
import { connect, repaint, stayAwake } from "./link.js";

export function start() {
  const root = /** @type {HTMLElement} */ (document.querySelector(".gmkit-players"));
  const frame = /** @type {Element} */ (root.querySelector(".ps-frame"));
  const card = /** @type {Element} */ (root.querySelector(".ps-invitation"));
  const seat = root.querySelector(".ps-seat.taken a");
  if (seat && matchMedia("(max-width: 600px)").matches) location.replace(seat.getAttribute("href") ?? "");
  connect("/live", root, ({ html, invitation }) => {
    if (html === undefined) return;
    repaint(card, invitation);
    repaint(frame, html);
    fit(root);
  });
  new ResizeObserver(() => fit(root)).observe(root);
  root.addEventListener("load", () => fit(root), { capture: true });
  root.ondblclick = () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.());
  stayAwake();
}

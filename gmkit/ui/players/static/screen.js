// The players' screen: it paints the HTML that the kernel sends, as large as the screen has room for.

import { keepInTouch } from "../../static/heartbeat.js";
import { joinHost } from "../../static/host.js";
import { morphChildren } from "../../static/morph.js";
import { showPictures } from "../../static/pictures.js";

const SCALES = [1.15, 1, 0.92, 0.85, 0.8]; // Nothing smaller reads from across a room.

const overflows = (box) => box.scrollHeight > box.clientHeight + 1;

function shrinkToFit(box, scales) {
  for (const scale of scales) {
    box.style.setProperty("--fit", scale);
    if (!overflows(box)) return;
  }
}

export function fit(root) {
  const [rows, aside] = [".ps-rows", ".ps-aside"].map((name) => root.querySelector(name));
  if (aside) shrinkToFit(aside, [1, 0.92, 0.85, 0.78, 0.7]);
  if (!rows) return;
  const [active, next] = [".active", ".next"].map((name) => rows.querySelector(name));
  rows.classList.remove("packed", "long");
  shrinkToFit(rows, SCALES);
  if (overflows(rows) && !next) rows.classList.add("packed"), shrinkToFit(rows, SCALES);
  // The active row goes near the top, with what follows it below. The stylesheet pins the next in sight.
  rows.scrollTop = active && overflows(rows) ? active.offsetTop - rows.clientHeight / 4 : 0;
  rows.classList.toggle("long", overflows(rows));
}

function render({ model, el }) {
  const served = model.get("_served");
  const root = Object.assign(el.appendChild(document.createElement("div")), { className: served ? "gmkit-players served" : "gmkit-players" });
  const screen = Object.assign(root.appendChild(document.createElement("div")), { className: "ps-frame", role: served ? "main" : null });
  const stop = new AbortController();
  const resizing = new ResizeObserver(() => fit(root));
  const fillPictures = showPictures(model, root, stop.signal);

  function repaint() {
    const template = Object.assign(document.createElement("template"), { innerHTML: model.get("_html") });
    morphChildren(screen, template.content);
    fillPictures();
    fit(root);
  }

  model.on("change:_html", repaint);
  repaint();
  resizing.observe(root);
  if (!served) joinHost(model, el, root, stop.signal);
  if (served) {
    keepInTouch(model, root, stop.signal, "What you see may be out of date.");
    const stayAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => "The device may say no.");
    document.addEventListener("visibilitychange", stayAwake, { signal: stop.signal });
    stayAwake();
    root.ondblclick = () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.());
  }
  return () => {
    stop.abort();
    resizing.disconnect();
    model.off("change:_html", repaint);
  };
}

export default { render };

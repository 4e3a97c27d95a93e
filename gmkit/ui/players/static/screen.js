// The players' screen: it paints the HTML that the kernel sends, as large as the screen has room for.

import { keepInTouch } from "../../static/heartbeat.js";
import { joinHost } from "../../static/host.js";
import { morphChildren } from "../../static/morph.js";
import { showPictures } from "../../static/pictures.js";
import { fit } from "./fit.js";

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

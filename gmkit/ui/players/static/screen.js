// The players' screen: it paints the HTML that the kernel sends, as large as the screen has room for.

import { joinHost } from "../../static/host.js";
import { morphChildren } from "../../static/morph.js";
import { showPictures } from "../../static/pictures.js";
import { fit } from "./fit.js";

function render({ model, el }) {
  const root = Object.assign(el.appendChild(document.createElement("div")), { className: "gmkit-players" });
  const screen = Object.assign(root.appendChild(document.createElement("div")), { className: "ps-frame" });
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
  joinHost(model, el, root, stop.signal);
  return () => {
    stop.abort();
    resizing.disconnect();
    model.off("change:_html", repaint);
  };
}

export default { render };

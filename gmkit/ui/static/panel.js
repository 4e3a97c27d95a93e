// One view of a PartWidget: it paints what the kernel sends, and shows the kernel's answers.

import { listenToControls, listenToKeys, placeBeside } from "./controls.js";
import { takeDrops } from "./drops.js";
import { keepInTouch } from "./heartbeat.js";
import { joinHost } from "./host.js";
import { focused, paint } from "./morph.js";
import { showPictures } from "./pictures.js";

function element(parent, tag, attributes) {
  const made = parent.appendChild(document.createElement(tag));
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

function printPage(name, bytes) {
  document.querySelector("iframe.gmkit-print")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { className: "gmkit-print", title: name, inert: true });
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0";
  frame.srcdoc = new TextDecoder().decode(bytes);
  frame.onload = () => frame.contentWindow.print();
  document.body.append(frame);
}

function download(name, bytes) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([bytes])), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const followed = new WeakMap();
function keepInSight(root) {
  for (const target of root.querySelectorAll("[data-follow]")) {
    const box = target.closest(".scroll");
    const place = `${target.dataset.follow} of ${box?.childElementCount}`; // Newcomers can push it out of sight.
    if (!box || followed.get(box) === place || !box.checkVisibility()) continue;
    followed.set(box, place);
    const [inner, outer] = [target.getBoundingClientRect(), box.getBoundingClientRect()];
    if (inner.top < outer.top + inner.height) box.scrollTop -= outer.top + inner.height - inner.top;
    else if (inner.bottom > outer.bottom - inner.height) box.scrollTop += inner.bottom + inner.height - outer.bottom;
  }
}

function render({ model, el }) {
  const served = model.get("_served");
  const root = element(el, "div", { class: served ? "gmkit served" : "gmkit", tabindex: 0, "data-lm-suppress-shortcuts": true });
  const screen = element(root, "div", { "data-slot": "root" });
  const toast = element(root, "div", { class: "toast", role: "status" });
  const refusal = element(root, "div", { class: "refusal", role: "alert", popover: "manual" });
  const parts = new Map(Object.entries(model.get("_first")));
  const asked = new Map();
  const stop = new AbortController();
  const on = (target, type, listener, capture = false) => target.addEventListener(type, listener, { capture, signal: stop.signal });
  const view = Math.random().toString(36).slice(2);
  const wantingFocus = () => [...root.querySelectorAll("[autofocus]")].filter((each) => each.checkVisibility());
  const fillPictures = showPictures(model, root, stop.signal);
  let count = 0, toastTimer, wantedFocus = [];

  function ask(message, question, opening = []) {
    const id = `${view}-${count++}`;
    asked.set(id, question);
    root.setAttribute("aria-busy", true);
    const menus = [...root.querySelectorAll(":popover-open [data-apart]"), ...opening].map((slot) => slot.dataset.slot);
    model.send({ id, menus, ...message });
    wantedFocus = wantingFocus(); // While the kernel works.
  }

  const kernel = {
    send(control, args, { upload, ...options } = {}) {
      const part = control.closest("[data-slot]").dataset.slot;
      ask({ part, intent: control.dataset.do, args: { ...JSON.parse(control.dataset.args ?? "{}"), ...args }, upload }, { control, ...options });
    },
    drawMenu: (slot, then) => ask({}, { then }, [slot]),
    sendBytes: (message, buffer) => model.send(message, undefined, [buffer]),
    refuse(control, text) {
      refusal.textContent = text;
      refusal.showPopover();
      placeBeside(refusal, control.checkVisibility() ? control : root.querySelector("button") ?? root);
    },
  };
  takeDrops(root, listenToControls(root, kernel, on), kernel.refuse, stop.signal);
  const pressHeldKeys = listenToKeys(root, served ? document : root, () => asked.size > 0, on);
  on(document, "pointerdown", (event) => event.composedPath()[0] !== refusal && refusal.hidePopover());
  on(document, "keydown", () => refusal.hidePopover());

  function receive(message, buffers) {
    const question = asked.get(message.answers);
    const hadFocus = root.contains(focused(root));
    const before = wantedFocus;
    for (const [name, html] of Object.entries(message.parts ?? {})) parts.set(name, html);
    Object.assign(model.get("_first"), message.parts); // In place, so that a save has it and the kernel is not sent it.
    if (message.parts) paint(screen, parts), fillPictures(), keepInSight(root);
    if (message.parts) wantedFocus = wantingFocus();
    if (message.said) {
      toast.textContent = message.said;
      clearTimeout(toastTimer);
      toastTimer = setTimeout(() => (toast.textContent = ""), 5000);
    }
    if (question) answered(question, message, buffers, before);
    const lostFocus = !root.contains(focused(root)) || !focused(root).checkVisibility();
    if (hadFocus && lostFocus) root.focus({ preventScroll: true });
    if (question) pressHeldKeys();
  }

  function answered({ control, beside, putBack, stay, then }, message, buffers, wantedFocusBefore) {
    asked.delete(message.answers);
    if (!asked.size) root.removeAttribute("aria-busy");
    refusal.hidePopover();
    if (then) return then();
    if (message.refusal) return putBack?.(), kernel.refuse(beside ?? control, message.refusal);
    if (!stay && !control.closest("[data-stay]")) control.closest("[popover]")?.hidePopover();
    if (control.querySelector(":is([data-digits], [data-leave]):focus")) root.focus({ preventScroll: true }); // So that keys work again.
    message.downloads.forEach((name, place) => ("print" in control.dataset ? printPage : download)(name, buffers[place]));
    wantedFocus.find((each) => !wantedFocusBefore.includes(each))?.focus({ preventScroll: true });
  }

  model.on("msg:custom", receive);
  paint(screen, parts);
  joinHost(model, el, root, stop.signal);
  fillPictures();
  if (model.get("_beating")) keepInTouch(model, root, stop.signal, "Everything up to here is saved.");
  return () => {
    stop.abort();
    model.off("msg:custom", receive);
  };
}

export default { render };

// A view's life in a notebook: it says when it comes and goes, lets Ctrl+S through, and dims without a kernel.

import { fitInBoxes } from "./boxes.js";

/**
 * @typedef {object} Signal
 * @property {(slot: (sender: unknown, status: string) => void) => void} connect
 * @property {(slot: (sender: unknown, status: string) => void) => void} disconnect
 *
 * @typedef {object} Model
 * @property {(message: object) => void} send
 * @property {(event: string, listener: (message: { anyone?: boolean }) => void) => void} on
 * @property {(event: string, listener: (message: { anyone?: boolean }) => void) => void} off
 * @property {{ kernel?: { statusChanged?: Signal } }} [widget_manager]
 */

const OWN_KEYS = "data-lm-suppress-shortcuts";
const KERNEL_GONE = ["restarting", "autorestarting", "dead"];

/**
 * @param {Model} model
 * @param {HTMLElement} el The host's element, which holds `root`.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal Aborts when the view is removed.
 */
export function joinHost(model, el, root, signal) {
  announce(model, signal);
  if (!root.classList.contains("served")) {
    fitInBoxes(el, signal);
    letSaveThrough(root, signal);
    dimWithoutKernel(model, el, root, signal);
  }
}

/**
 * @param {Model} model
 * @param {AbortSignal} signal
 */
function announce(model, signal) {
  /** @param {object} message */
  function send(message) {
    try {
      model.send(message);
    } catch {
      // A kernel that has gone need not be told.
    }
  }
  /** @param {{ anyone?: boolean }} message */
  const answer = (message) => message.anyone && send({ hello: true });
  model.on("msg:custom", answer);
  send({ hello: true });
  signal.addEventListener("abort", () => {
    model.off("msg:custom", answer);
    send({ bye: true });
  });
}

/**
 * JupyterLab takes no shortcut from inside a panel, so the attribute that says so is lifted for this one.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
function letSaveThrough(root, signal) {
  /** @param {KeyboardEvent} event */
  function lift(event) {
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s" && root.hasAttribute(OWN_KEYS)) {
      root.removeAttribute(OWN_KEYS);
      setTimeout(() => root.setAttribute(OWN_KEYS, "true"));
    }
  }
  addEventListener("keydown", lift, { capture: true, signal });
}

/**
 * It can still be read and scrolled, which an inert one could not: an exported notebook shows it so.
 * @param {Model} model
 * @param {HTMLElement} el
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
function dimWithoutKernel(model, el, root, signal) {
  const note = Object.assign(document.createElement("p"), { className: "gmkit-no-kernel", role: "status" });
  note.textContent = "This panel is not running, and shows the game as it last stood. Run its cell to use it.";
  let gone = false;

  function update() {
    const stopped = gone || el.classList.contains("jupyter-widgets-disconnected");
    root.classList.toggle("stopped", stopped);
    if (stopped) el.prepend(note);
    else note.remove();
  }

  /** @type {(sender: unknown, status: string) => void} */
  const statusChanged = (_, status) => {
    gone ||= KERNEL_GONE.includes(status);
    if (gone) update();
  };

  /** @param {Event} event */
  function swallow(event) {
    const shortcut = event instanceof KeyboardEvent && (event.ctrlKey || event.metaKey);
    if (!note.isConnected || shortcut) return;
    event.stopPropagation();
    if (event.type !== "keydown") event.preventDefault();
  }

  const classes = new MutationObserver(update);
  const status = model.widget_manager?.kernel?.statusChanged;
  classes.observe(el, { attributeFilter: ["class"] });
  status?.connect(statusChanged);
  for (const type of ["click", "keydown", "beforeinput", "change", "submit"]) {
    el.addEventListener(type, swallow, { capture: true, signal });
  }
  update();
  signal.addEventListener("abort", () => {
    classes.disconnect();
    status?.disconnect(statusChanged);
  });
}

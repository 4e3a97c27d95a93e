// A seat: it paints what the server sends, and sends back the `data-send` of whatever is tapped.

import { connect, repaint, stayAwake } from "../../players/static/link.js";
import { openPad } from "./pad.js";

const REFUSAL_MS = 5000;

export function start() {
  const root = /** @type {HTMLElement} */ (document.querySelector(".seat"));
  const frame = /** @type {Element} */ (root.querySelector(".seat-frame"));
  const notice = /** @type {Element} */ (root.querySelector(".seat-refusal"));
  let [tab, banner, clearing] = ["Now", "", 0];

  function showTab() {
    for (const each of frame.querySelectorAll(".seat-tab")) {
      each.toggleAttribute("data-shown", each.getAttribute("data-id") === tab);
    }
    for (const each of frame.querySelectorAll(".seat-tabs button")) {
      if (each.getAttribute("data-open") === tab) each.setAttribute("aria-current", "page");
      else each.removeAttribute("aria-current");
    }
  }

  /** @param {string} html */
  function paint(html) {
    repaint(frame, html);
    if (!frame.querySelector(`.seat-tabs [data-open="${tab}"]`)) tab = "Now";
    showTab();
    const now = frame.querySelector(".seat-banner")?.textContent ?? "";
    if (now && now !== banner) frame.querySelector(".seat-tab")?.scrollTo(0, 0);
    banner = now;
  }

  /** @param {string} refusal Empty if all went well. */
  function answered(refusal) {
    root.removeAttribute("aria-busy");
    notice.textContent = refusal;
    clearTimeout(clearing);
    clearing = setTimeout(() => notice.replaceChildren(), REFUSAL_MS);
  }

  const send = connect("/seat/live", root, ({ html, refusal, launch }) => {
    if (html !== undefined) paint(html);
    if (refusal !== undefined) answered(refusal);
    if (launch && root.hasAttribute("aria-busy")) answered("Your last tap may not have arrived. Look again.");
  });

  /** @param {object} message A tap is sent once, and never kept for a link that comes back. */
  function tap(message) {
    if (!root.hasAttribute("aria-busy") && send(message)) root.setAttribute("aria-busy", "true");
  }

  frame.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button) return;
    const { send: message, dice, open } = button.dataset;
    if (open) {
      tab = open;
      showTab();
    } else if (dice) {
      const rolled = JSON.parse(button.dataset.for ?? "{}");
      openPad(root, JSON.parse(dice), (typed) => tap({ ...rolled, dice: typed }));
    } else if (message && /** @type {MouseEvent} */ (event).detail < 2) {
      tap(JSON.parse(message)); // The second half of a double tap must not press what the first put under the finger.
    }
  });
  stayAwake();
}

// A page's link to the players' server. It says when the link is lost, and makes it again by itself.
// It counts unanswered beats and not seconds, since a browser slows the timers of a tab that is out of sight.

import { morphChildren } from "../../static/morph.js";

const HEARTBEAT_MS = 2000;
const BEATS_MISSED = 2;
const RETRY_MS = 1000;
const LOST = "Connection lost. What you see may be out of date. This page comes back by itself.";
const EXPIRED = "This address has expired. Open the one that gmkit serve printed.";

/**
 * Returns a function that sends a message, and tells whether it could.
 * @param {string} path
 * @param {Element} root It has a `.link-lost` banner among its children.
 * @param {(message: Record<string, any>) => void} receive
 */
export function connect(path, root, receive) {
  const banner = /** @type {Element} */ (root.querySelector(".link-lost"));
  /** @type {WebSocket | null} */
  let socket = null;
  let unanswered = 0;

  /** @param {string} text */
  function say(text) {
    if (banner.textContent === text) return;
    banner.textContent = text;
    for (const child of root.children) child.toggleAttribute("inert", Boolean(text) && child !== banner);
  }

  function open() {
    unanswered = 0;
    socket = new WebSocket(`ws${location.origin.slice("http".length)}${path}${location.search}`);
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.launch && message.launch !== document.documentElement.dataset.launch) return location.reload();
      unanswered = 0;
      say("");
      receive(message);
    };
  }

  async function drop() {
    if (!socket) return;
    Object.assign(socket, { onclose: null, onmessage: null }).close();
    socket = null;
    if (!banner.textContent) say(LOST);
    const answer = await fetch(location.href, { signal: AbortSignal.timeout(HEARTBEAT_MS) }).catch(() => null);
    say(answer?.status === 403 ? EXPIRED : LOST);
    setTimeout(open, answer?.ok ? RETRY_MS / 4 : RETRY_MS);
  }

  /** @param {object} message */
  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  }

  open();
  document.addEventListener("visibilitychange", () => {
    unanswered = Math.max(unanswered, BEATS_MISSED - 1); // A link seldom outlasts a phone's sleep.
    send({ beat: true });
  });
  setInterval(() => (++unanswered > BEATS_MISSED ? drop() : send({ beat: true })), HEARTBEAT_MS);
  return send;
}

/**
 * @param {Element} box
 * @param {string} html
 */
export function repaint(box, html) {
  morphChildren(box, Object.assign(document.createElement("template"), { innerHTML: html }).content);
  for (const image of box.querySelectorAll("img[data-picture]:not([src])")) {
    image.setAttribute("src", `/pictures/${image.getAttribute("data-picture")}`);
  }
}

export function stayAwake() {
  const ask = () => document.hidden || navigator.wakeLock?.request().catch(() => "The device may say no.");
  document.addEventListener("visibilitychange", ask);
  ask();
}

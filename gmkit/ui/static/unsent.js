// Text typed in a `data-keep` field stays in the browser tab until the kernel has answered it,
// and is typed again after a reload that came first.

const STORE = `gmkit-unsent ${location.pathname}`;

/** @param {Element} field */
function identity(field) {
  const owner = field.closest("tr[data-id]") ?? field;
  return [owner.getAttribute("data-id"), field.getAttribute("data-do"), field.getAttribute("data-args")].join(" ");
}

/**
 * @param {HTMLElement} root Has `aria-busy` while the kernel owes an answer.
 * @param {(target: EventTarget, type: string, listener: (event: Event) => void) => void} on
 */
export function keepUnsent(root, on) {
  /** @type {Map<string, string>} */
  const earlier = new Map(JSON.parse(sessionStorage.getItem(STORE) ?? "[]"));
  /** @type {Map<string, string>} */
  const typed = new Map();
  const store = () => sessionStorage.setItem(STORE, JSON.stringify([...earlier, ...typed]));

  /** @param {Event} event */
  function remember({ target }) {
    const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    if (!isField || !target.matches("[data-keep]")) return;
    earlier.delete(identity(target));
    typed.set(identity(target), target.value);
    store();
  }

  /** @param {HTMLInputElement} field */
  function typeAgain(field) {
    const text = earlier.get(identity(field));
    earlier.delete(identity(field));
    if (text === undefined || text === field.value) return;
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function onceAnswered() {
    if (root.hasAttribute("aria-busy") || !(earlier.size || typed.size)) return;
    typed.clear();
    for (const field of root.querySelectorAll("[data-keep]")) typeAgain(/** @type {HTMLInputElement} */ (field));
    store();
  }

  on(root, "input", remember);
  new MutationObserver(onceAnswered).observe(root, { attributeFilter: ["aria-busy"] });
}

// A picture that is dropped on someone's row or card is their portrait. Dropped elsewhere, or pasted, it is shown.
// The file inputs marked data-drop carry the two intents, so a panel without them takes nothing.

const FIELD = "textarea, input, [contenteditable]";
const SOMEONE = ".acting, [role=group][data-id], [aria-label=Card]";

/**
 * @param {HTMLElement} root
 * @param {(input: Element, files: File[], args: object, beside: Element) => void} upload
 * @param {(control: Element, text: string) => void} refuse
 * @param {AbortSignal} signal
 */
export function takeDrops(root, upload, refuse, signal) {
  const served = root.classList.contains("served");
  const hint = Object.assign(document.createElement("div"), { className: "drop-hint", popover: "manual" });
  const menuButton = () => root.querySelector("[data-show-menu]");
  root.append(hint);

  /** @param {DragEvent} event */
  function aim({ target, dataTransfer }) {
    if (!(target instanceof Element) || !dataTransfer?.types.includes("Files") || !menuButton()) return null;
    const box = target.closest(SOMEONE);
    const face = box && [...box.querySelectorAll("[data-who]")].at(-1);
    return box && face
      ? { box, who: face.getAttribute("data-who"), name: face.getAttribute("data-name") }
      : { box: root };
  }

  function endDrag() {
    hint.hidePopover();
    for (const marked of [root, ...root.querySelectorAll(".dropping")]) marked.classList.remove("dropping");
  }

  /**
   * @param {File[]} files
   * @param {Element} box
   * @param {string | null} [who]
   */
  function send(files, box, who) {
    const input = root.querySelector(`[data-drop=${who ? "portrait" : "show"}]`);
    const beside = who ? box : menuButton();
    if (!input || !beside) return;
    if (files.length > 1) refuse(beside, "One picture at a time.");
    else upload(input, files, who ? { who } : {}, beside);
  }

  /** @param {DragEvent} event */
  function dragOver(event) {
    const at = aim(event);
    if (!at) return;
    event.preventDefault();
    event.stopPropagation();
    endDrag();
    at.box.classList.add("dropping");
    hint.textContent = at.who ? `Portrait of ${at.name}` : "Show it to the players";
    hint.showPopover();
    hint.style.left = `${Math.min(event.clientX + 16, innerWidth - hint.offsetWidth)}px`;
    hint.style.top = `${Math.max(0, event.clientY - 44)}px`;
  }

  /** @param {DragEvent} event */
  function drop(event) {
    const at = aim(event);
    endDrag();
    if (!at) return;
    event.preventDefault();
    event.stopPropagation();
    send([...(event.dataTransfer?.files ?? [])], at.box, at.who);
  }

  /**
   * Text waits in the menu for a second look, since a clipboard may hold the GM's own notes.
   * @param {string} text
   */
  function offer(text) {
    const button = menuButton();
    const menu = button?.nextElementSibling;
    if (!(button instanceof HTMLElement) || !menu) return;
    const fill = () => Object.assign(menu.querySelector("textarea") ?? {}, { value: text });
    if (menu.matches(":popover-open")) fill();
    else {
      menu.addEventListener("toggle", fill, { once: true, signal });
      button.click();
    }
  }

  /** @param {Event} event */
  function paste(event) {
    if (!(event instanceof ClipboardEvent) || !event.clipboardData || !menuButton()) return;
    if (!served && !root.matches(":focus-within")) return;
    const { files, types } = event.clipboardData;
    const text = event.clipboardData.getData("text/plain");
    const typing = event.target instanceof Element && event.target.matches(FIELD);
    const onlyLooksLikeOne = text && types.includes("text/html"); // Cells and paragraphs come with a picture of them.
    if (typing && text) return;
    if (files.length && !onlyLooksLikeOne) send([...files], root);
    else if (text.trim()) offer(text);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  root.addEventListener("dragover", dragOver, { signal });
  root.addEventListener("dragleave", endDrag, { signal });
  root.addEventListener("drop", drop, { signal });
  // Or a slip of the mouse on a secret portrait would show it.
  root.addEventListener("dragstart", (event) => event.target instanceof HTMLImageElement && event.preventDefault(), {
    signal,
  });
  document.addEventListener("paste", paste, { capture: true, signal });
}

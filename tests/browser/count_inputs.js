// Counts a GM's inputs as they reach the page. A click, a key, a choice or a file is one; so is a typed line with its Enter.

/** @returns {() => number} A function that stops counting, and gives the count. */
export function countInputs() {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  let count = 0;
  let keyIsDown = false;
  /** @type {EventTarget | null} The field in which a line is being typed. */
  let typingIn = null;

  function countOne() {
    count += 1;
    typingIn = null;
  }

  /** @param {KeyboardEvent} event */
  function keyDown({ key, target, ctrlKey, metaKey }) {
    if (["Shift", "Control", "Meta", "Alt"].includes(key)) return;
    keyIsDown = true;
    if (target !== typingIn || ctrlKey || metaKey) countOne();
    else if (key === "Enter") typingIn = null;
    else if (key.length > 1 && key !== "Backspace") countOne();
  }

  /** @param {Event} event */
  function input({ target }) {
    if (!(target instanceof Element) || target === typingIn || target.matches("[type=checkbox], [type=radio]")) return;
    if (!keyIsDown) countOne();
    if (!target.matches("select, [type=file]")) typingIn = target;
  }

  function keyUp() {
    keyIsDown = false;
  }

  addEventListener("pointerdown", countOne, options);
  addEventListener("keydown", keyDown, options);
  addEventListener("keyup", keyUp, options);
  addEventListener("input", input, options);
  return () => {
    stop.abort();
    return count;
  };
}

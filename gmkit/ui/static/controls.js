// Turns clicks, keys and forms into intents for the kernel. No rule of any game lives here.
//
//   data-do, data-args  the intent and its arguments (see part.py)
//   data-key="n"        a key, or several with spaces between, that clicks this button or focuses this field
//   data-print          on a button: print the page that the kernel answers with, instead of saving it
//   data-select         on a field: select its text when it takes the focus
//   data-append         on a field: put the caret after its text when it takes the focus
//   data-leave          on a field: it gives up the focus once its form is answered
//   data-digits         on a field: typing a digit anywhere starts typing here
//   data-live           on a form or a field: send on every keystroke
//   data-keep           on a live field of a served page: what the kernel never got is typed again after a reload
//   data-clear          on a form: reset its text fields and tick boxes once sent; a refusal brings them back
//   data-changed        on a form: send only the fields that the GM changed, as `fields`
//   data-menu           on a button: open the popover that follows it
//   data-stay           inside a menu: leave the menu open
//   data-limit          on a file input: refuse more bytes than this
//   data-chosen         round a select: the value that it shows
//   data-for            on a select: forget the GM's choice whenever the value changes
//   data-several        round controls: the intents that get `several` on a click with Ctrl or ⌘
//   data-follow         keep this element in sight in its .scroll box whenever the value changes
//   autofocus           take the focus on coming into sight after the GM's own action

import { chosenByKernel, focused } from "./morph.js";
import { keepUnsent } from "./unsent.js";

const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio], [type=file], [type=hidden])";
const CHUNK = 1_000_000; // Far below the size at which a Jupyter server drops a message.

function fieldsOf(form, submitter) {
  const fields = {};
  for (const field of form.elements) {
    if (!field.name || field.disabled || field.matches("button, [type=file], [type=radio]:not(:checked)")) continue;
    const box = field.type === "checkbox";
    const changed = box ? field.checked !== field.defaultChecked : field.value !== (chosenByKernel(field) ?? field.defaultValue);
    if (changed || !("changed" in form.dataset)) fields[field.name] = box ? field.checked : field.value;
  }
  return { ...("changed" in form.dataset ? { fields } : fields), ...JSON.parse(submitter?.dataset.args ?? "{}") };
}

export function placeBeside(popover, control) {
  const at = control.getBoundingClientRect();
  const [above, below] = [at.top - 12, innerHeight - at.bottom - 12];
  popover.style.cssText = "";
  const fitsBelow = popover.offsetHeight <= below || below >= above;
  popover.style.maxHeight = `${fitsBelow ? below : above}px`;
  popover.style[fitsBelow ? "top" : "bottom"] = `${fitsBelow ? at.bottom + 4 : innerHeight - at.top + 4}px`;
  popover.style.left = `${Math.max(6, Math.min(at.left, innerWidth - popover.offsetWidth - 10))}px`;
}

function toggleMenu(button, wasOpen, kernel) {
  const menu = button.nextElementSibling;
  if (wasOpen || menu.matches(":popover-open")) return menu.hidePopover();
  const inside = menu.querySelector("[data-apart]");
  if (inside) kernel.drawMenu(inside, () => menu.isConnected && showMenu(menu, button));
  else showMenu(menu, button);
}

function showMenu(menu, button) {
  menu.showPopover();
  placeBeside(menu, button);
  (menu.querySelector("[data-first]") ?? menu.querySelector("button, input, select"))?.focus({ preventScroll: true });
}

// `kernel` has send(control, args, options), sendBytes(message, buffer), refuse(control, text) and drawMenu(slot, then).
// Returns the function that sends files through a file input.
export function listenToControls(root, kernel, on) {
  let lastClicked, menuWasOpen;
  if (root.matches(".served")) keepUnsent(root, on);

  on(root, "pointerdown", ({ target }) => {
    menuWasOpen = target.closest("[data-menu]")?.nextElementSibling.matches(":popover-open");
  });

  on(root, "click", (event) => {
    const control = event.target.closest("button, a, input, select, textarea, label, form, summary, [popover], [data-do]");
    if (!control || !root.contains(control)) return;
    // A double click is one click, but on a stepper, which sends `by`. Nor may its second half press
    // whatever the first half put under the pointer.
    const steps = control.dataset.do === lastClicked && "by" in JSON.parse(control.dataset.args ?? "{}");
    if (event.detail === 1) lastClicked = control.dataset.do;
    if (event.detail > 1 && !steps && control.matches("button, [data-do]:not(form, input, select, textarea)")) return event.preventDefault();
    if ("menu" in control.dataset) return toggleMenu(control, event.detail && menuWasOpen, kernel);
    if (!control.dataset.do || control.matches("form, input, select, textarea")) return;
    event.preventDefault();
    if (event.detail) root.focus({ preventScroll: true }); // Or Enter would press this button again.
    const adds = (event.ctrlKey || event.metaKey) && control.closest(`[data-several~="${control.dataset.do}"]`);
    kernel.send(control, adds ? { several: true } : {});
  });

  on(root, "submit", (event) => {
    event.preventDefault();
    const form = event.target;
    const args = fieldsOf(form, event.submitter);
    const typed = "clear" in form.dataset ? [...form.querySelectorAll(TEXT_FIELD)].map((field) => [field, field.value]) : [];
    typed.forEach(([field]) => (field.value = field.defaultValue));
    const boxes = "clear" in form.dataset ? [...form.querySelectorAll("[type=checkbox]:not([data-do])")] : [];
    const ticked = boxes.filter((box) => box.checked !== box.defaultChecked);
    ticked.forEach((box) => (box.checked = box.defaultChecked));
    const putBack = () => {
      typed.forEach(([field, text]) => field.value === field.defaultValue && (field.value = text));
      ticked.forEach((box) => (box.checked = !box.defaultChecked));
    };
    if (event.submitter && event.submitter === focused(root) && !event.submitter.matches(":focus-visible")) {
      root.focus({ preventScroll: true });
    }
    kernel.send(form, args, { beside: event.submitter, putBack });
  });

  // JupyterLab cancels this event anywhere in a cell, and Enter would then send no form and break no line.
  on(root, "beforeinput", (event) => event.inputType === "insertLineBreak" && event.stopPropagation(), true);

  on(root, "input", ({ target }) => {
    const live = target.closest("[data-live]");
    if (live) kernel.send(live, live === target ? { value: target.value } : fieldsOf(live), { beside: target, stay: true });
  });

  on(root, "change", async ({ target }) => {
    if (!target.dataset.do || "live" in target.dataset) return;
    if (target.type === "file") return upload(target);
    const box = target.type === "checkbox";
    const putBack = () => (box ? (target.checked = target.defaultChecked) : (target.value = chosenByKernel(target) ?? target.value));
    kernel.send(target, { value: box ? target.checked : target.value }, { putBack, stay: box });
  });

  on(root, "focusin", ({ target }) => target.matches("[data-select]") && target.select());
  on(root, "focusin", ({ target }) => target.matches("[data-append]") && target.setSelectionRange(target.value.length, target.value.length));

  async function upload(input, files = [...input.files], args = {}, beside = input.closest("label") ?? input) {
    input.value = ""; // So that a mended file of the same name is read again.
    for (const [place, file] of files.entries()) {
      const among = input.multiple ? { place, files: files.length, size: file.size } : args;
      const tooLarge = file.size > Number(input.dataset.limit);
      if (tooLarge && files.length === 1) {
        return kernel.refuse(beside, `${file.name} is over the limit of ${input.dataset.limit / 1e6} MB for a file.`);
      }
      const bytes = tooLarge ? new ArrayBuffer(0) : await file.arrayBuffer();
      for (let at = 0; at < bytes.byteLength; at += CHUNK) kernel.sendBytes({ chunk: at }, bytes.slice(at, at + CHUNK));
      kernel.send(input, among, { beside, upload: file.name });
    }
  }
  return upload;
}

// Returns a function that presses the keys held back while the kernel was answering, so that each key
// meets the screen that the one before it made.
export function listenToKeys(root, scope, isWaiting, on) {
  const held = [];
  const inSight = (selector, within = root) => [...within.querySelectorAll(selector)].find((each) => each.checkVisibility());
  const bound = (key) => inSight(`[data-key~="${CSS.escape(key)}"]:not(:disabled)`, inSight(".sheet") ?? root);

  // Returns whether the key was used up. A digit is not: it goes on to the field that it focused.
  function press(key) {
    const control = bound(key) ?? (/^\d$/.test(key) && inSight("[data-digits]", inSight(".sheet") ?? root));
    if (!control) return false;
    if (control.matches("input, textarea, select")) control.focus(), control.select?.();
    else control.click();
    return !/^\d$/.test(key) || !control.matches("input");
  }

  function replay([typed, key]) {
    const inMenu = focused(root).closest("[popover]:popover-open");
    if (inMenu && typed === "Enter" && focused(root).matches("button")) return focused(root).click();
    if (!inMenu && !focused(root).matches(TEXT_FIELD) && press(key)) return;
    const field = focused(root);
    if (!field.matches(TEXT_FIELD)) return;
    if (typed === "Enter") field.form?.requestSubmit();
    else if (typed.length === 1) document.execCommand("insertText", false, typed);
  }

  on(scope, "keydown", (event) => {
    const finder = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey && event.key.toLowerCase() === "k" && inSight('[data-key="Control+k"]');
    if (finder) {
      event.preventDefault();
      root.querySelector("[popover=auto]:popover-open")?.hidePopover();
      (root.querySelector(".finder input") ?? root).focus({ preventScroll: true }); // What is typed next is held for it.
      return root.querySelector(".finder") || finder.click();
    }
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const { target } = event;
    const inLatin = (/^[^ -~]$/.test(event.key) && /^Key(.)$/.exec(event.code)?.[1]) || event.key;
    const key = inLatin.length === 1 ? inLatin.toLowerCase() : inLatin;
    const menu = root.querySelector("[popover=auto]:popover-open");
    if (key === "Escape") {
      if (menu) menu.hidePopover();
      else press(key);
      return root.focus({ preventScroll: true });
    }
    if (target.matches(TEXT_FIELD) || (menu && key !== "?")) return;
    if (!held.length && (key === " " || (key === "Enter" && target.matches("button, a, summary, input")))) return;
    if (key.startsWith("Arrow") && (target.matches("select, input") || !bound(key))) return;
    if (!/^(.|Enter|Arrow\w+)$/.test(key) || (event.repeat && !key.startsWith("Arrow"))) return;
    if (isWaiting() || held.length) held.push([event.key, key]);
    else if (!press(key)) return;
    event.preventDefault();
  });

  return () => {
    while (held.length && (!isWaiting() || focused(root).matches("input[data-live]"))) replay(held.shift());
  };
}

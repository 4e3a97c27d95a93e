// Makes the page match new HTML while keeping focus, scroll positions and half-typed text.

const IDENTITY = ["data-id", "data-slot", "data-do", "name", "data-picture"];
const FIELDS = new Set(["INPUT", "SELECT", "TEXTAREA"]);

const isElement = (node) => node.nodeType === Node.ELEMENT_NODE;

// In a shadow root, where marimo puts a widget, the document knows only the root's host.
export const focused = (near) => near.getRootNode().activeElement ?? document.body;

function signature(node) {
  if (!isElement(node)) return node.nodeName;
  const kind = (node.getAttribute("class") ?? "").split(" ", 1);
  return `${node.nodeName},${kind},${IDENTITY.map((name) => node.getAttribute(name))}`;
}

export function morphChildren(parent, wanted) {
  let [place, next] = [parent.firstChild, wanted.firstChild];
  for (; place && next; [place, next] = [place.nextSibling, next.nextSibling]) {
    if (place.isEqualNode(next)) continue;
    if (signature(place) !== signature(next)) break;
    morph(place, next);
  }
  if (place || next) rearrange(parent, place, next);
}

// Where the two lists part, pair up the remaining elements by signature, so that one which only moved is kept.
// Text gives way to them: moving an element makes the browser lay it out afresh.
function rearrange(parent, firstOld, firstWanted) {
  const anchor = firstOld ? firstOld.previousSibling : parent.lastChild;
  const [spare, pairs] = [new Map(), []];
  for (let node = firstOld; node; node = node.nextSibling) {
    if (!isElement(node)) continue;
    const key = signature(node);
    spare.has(key) ? spare.get(key).push(node) : spare.set(key, [node]);
  }
  for (let next = firstWanted; next; next = next.nextSibling) pairs.push([spare.get(signature(next))?.shift(), next]);
  for (const unused of spare.values()) unused.forEach((node) => node.remove());
  let place = anchor ? anchor.nextSibling : parent.firstChild;
  const dropText = () => {
    while (place && !isElement(place)) {
      const text = place;
      place = place.nextSibling;
      text.remove();
    }
  };
  for (const [paired, next] of pairs) {
    if (paired) dropText();
    const old = paired ?? (place?.nodeType === Node.TEXT_NODE && next.nodeType === Node.TEXT_NODE ? place : null);
    if (old && old === place) place = place.nextSibling;
    else if (old && parent.moveBefore && parent.isConnected) parent.moveBefore(old, place);
    else parent.insertBefore(old ?? next, place);
    if (old && !old.isEqualNode(next)) morph(old, next);
  }
  dropText();
}

function copyAttributes(node, next) {
  const ours = (name) => (name === "style" && node.popover) || (name === "open" && node.nodeName === "DETAILS") || (name === "src" && node.dataset.picture);
  for (const name of node.getAttributeNames()) if (!next.hasAttribute(name) && !ours(name)) node.removeAttribute(name);
  for (const name of next.getAttributeNames()) {
    const value = next.getAttribute(name);
    if (node.getAttribute(name) !== value && !ours(name)) node.setAttribute(name, value);
  }
}

function morph(node, next) {
  if (!isElement(node)) return void (node.data = next.data);
  if (!FIELDS.has(node.nodeName)) {
    copyAttributes(node, next);
    if (!node.hasAttribute("data-slot")) morphChildren(node, next);
    return;
  }
  const before = [node.defaultValue, node.defaultChecked, chosenByKernel(node), node.dataset.for];
  const typing = node === focused(node) && (node.value !== node.defaultValue || node.closest("[data-live]"));
  const typed = node.value;
  copyAttributes(node, next);
  morphChildren(node, next);
  if (node.nodeName === "SELECT") {
    const follows = node.dataset.do || before[2] !== chosenByKernel(node) || before[3] !== node.dataset.for;
    node.value = follows || ![...node.options].some((each) => each.value === typed) ? chosenByKernel(node) : typed;
  } else if (node.type === "checkbox" || node.type === "radio") {
    if (before[1] !== node.defaultChecked) node.checked = node.defaultChecked;
  } else if (before[0] !== node.defaultValue && !typing) {
    node.value = node.defaultValue;
  }
}

export function chosenByKernel(select) {
  if (select.nodeName !== "SELECT") return undefined;
  return select.closest("[data-chosen]")?.dataset.chosen ?? ([...select.options].find((option) => option.defaultSelected) ?? select.options[0])?.value;
}

// Brings `screen` and every slot in it up to date with `parts`, a map from slot names to HTML.
const painted = new WeakMap();
export function paint(screen, parts) {
  const slots = [screen, ...screen.querySelectorAll("[data-slot]")];
  for (const slot of slots) {
    const html = parts.get(slot.getAttribute("data-slot"));
    if (html === undefined || painted.get(slot) === html || !screen.contains(slot)) continue;
    const template = document.createElement("template");
    template.innerHTML = html;
    morphChildren(slot, template.content);
    painted.set(slot, html);
    slots.push(...slot.querySelectorAll("[data-slot]"));
  }
  for (const select of screen.querySelectorAll("[data-chosen] select")) {
    if (select.value !== chosenByKernel(select)) select.value = chosenByKernel(select);
  }
}

// Makes the page match new HTML while keeping focus, scroll positions and half-typed text.

const signature = (node) =>
  node.nodeType !== Node.ELEMENT_NODE
    ? node.nodeName
    : [node.nodeName, node.dataset.id, node.dataset.slot, node.dataset.do, node.getAttribute("name"), node.classList[0]].join();

function morphChildren(parent, wanted) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    const key = signature(node);
    spare.has(key) ? spare.get(key).push(node) : spare.set(key, [node]);
  }
  const pairs = [...wanted.childNodes].map((next) => [spare.get(signature(next))?.shift(), next]);
  for (const unused of spare.values()) unused.forEach((node) => node.remove());
  let place = parent.firstChild;
  for (const [old, next] of pairs) {
    if (old && old === place) place = place.nextSibling;
    else if (old && parent.moveBefore && parent.isConnected) parent.moveBefore(old, place);
    else parent.insertBefore(old ?? next, place);
    if (old) morph(old, next);
  }
}

function morph(node, next) {
  if (node.isEqualNode(next)) return;
  if (node.nodeType !== Node.ELEMENT_NODE) return void (node.data = next.data);
  const before = [node.defaultValue, node.defaultChecked, chosenByKernel(node)];
  const typing = node === document.activeElement && (node.value !== node.defaultValue || node.closest("[data-live]"));
  const typed = node.value;
  const ours = (name) => (name === "style" && node.popover) || (name === "open" && node.nodeName === "DETAILS");
  for (const name of node.getAttributeNames()) if (!next.hasAttribute(name) && !ours(name)) node.removeAttribute(name);
  for (const { name, value } of next.attributes) if (node.getAttribute(name) !== value && !ours(name)) node.setAttribute(name, value);
  if (node.dataset.slot) return;
  morphChildren(node, next);
  if (node.nodeName === "SELECT") {
    const follows = node.dataset.do || before[2] !== chosenByKernel(node);
    node.value = follows || ![...node.options].some((each) => each.value === typed) ? chosenByKernel(node) : typed;
  } else if (node.type === "checkbox" || node.type === "radio") {
    if (before[1] !== node.defaultChecked) node.checked = node.defaultChecked;
  } else if (node.matches("input, textarea") && before[0] !== node.defaultValue && !typing) {
    node.value = node.defaultValue;
  }
}

function chosenByKernel(select) {
  if (select.nodeName !== "SELECT") return undefined;
  return ([...select.options].find((option) => option.defaultSelected) ?? select.options[0])?.value;
}

// Brings every slot under `element` up to date with `parts`, a map from slot names to HTML.
const painted = new WeakMap();
function paint(element, parts) {
  const html = parts.get(element.dataset.slot);
  if (html !== undefined && painted.get(element) !== html) {
    const template = document.createElement("template");
    template.innerHTML = html;
    morphChildren(element, template.content);
    painted.set(element, html);
  }
  for (const slot of element.querySelectorAll("[data-slot]")) {
    if (slot.parentElement?.closest("[data-slot]") === element) paint(slot, parts);
  }
}

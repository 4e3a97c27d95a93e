// Makes each part of the players' screen as large as it has room for.

const ROOMY = [1.3, 1.15, 1, 0.92];
const TIGHT = [1, 0.92, 0.85, 0.8]; // No smaller name reads from across a room.

/** @param {HTMLElement} box */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1;

/**
 * @param {HTMLElement | null} box
 * @param {number[]} scales
 */
function shrinkToFit(box, scales) {
  for (const scale of scales) {
    box?.style.setProperty("--fit", `${scale}`);
    if (!box || !overflows(box)) return;
  }
}

/** @param {HTMLElement} rows */
function fitRows(rows) {
  const [active, next] = [".active", ".next"].map((name) => rows.querySelector(name));
  rows.classList.remove("tight", "packed", "long");
  shrinkToFit(rows, rows.closest(".staged") ? ROOMY.slice(2) : ROOMY);
  for (const denser of next ? ["tight"] : ["tight", "packed"]) {
    if (!overflows(rows)) break;
    rows.classList.add(denser);
    shrinkToFit(rows, TIGHT);
  }
  // The active row goes near the top, with what follows it below. The stylesheet pins the next in sight.
  rows.scrollTop = active instanceof HTMLElement && overflows(rows) ? active.offsetTop - rows.clientHeight / 4 : 0;
  rows.classList.toggle("long", overflows(rows));
}

/** @param {HTMLElement} root */
export function fit(root) {
  shrinkToFit(root.querySelector(".ps-aside"), [1, 0.92, 0.85, 0.78, 0.7]);
  const rows = root.querySelector(".ps-rows");
  if (rows instanceof HTMLElement) fitRows(rows);
  shrinkToFit(root.querySelector(".ps-passage"), [1.6, 1.4, 1.2, 1.05, 0.92, 0.8, 0.7, 0.6, 0.5]);
}

// A pad for real dice, with a key for each face: a phone's number keyboard has no space, and 11 could be two dice.

/** @typedef {{ name: string, count: number, sides: number }} Dice */

/**
 * @param {string} tag
 * @param {object} properties
 * @param {Node[]} children
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * The faces can be sent once any of the `wanted` is complete. gmkit rolls those that follow.
 * @param {Element} root
 * @param {Dice[]} wanted
 * @param {(dice: Record<string, number[]>) => void} send
 */
export function openPad(root, wanted, send) {
  /** @type {number[]} */
  const faces = [];
  const shown = element("output", {});
  const use = element("button", { className: "primary", textContent: "Use these", onclick: finish });
  const keys = Array.from({ length: wanted[0].sides }, (_, place) =>
    element("button", { textContent: place + 1, onclick: () => press(place + 1) }),
  );
  const pad = /** @type {HTMLDialogElement} */ (
    element(
      "dialog",
      { className: "seat-pad", onclose: () => pad.remove() },
      shown,
      element("div", { className: "seat-keys" }, ...keys),
      element(
        "div",
        { className: "seat-options across" },
        element("button", { textContent: "Cancel", onclick: () => pad.close() }),
        element("button", { textContent: "Take back", onclick: () => press(0) }),
        use,
      ),
    )
  );

  function shares() {
    const left = [...faces];
    return wanted.map((dice) => ({ ...dice, faces: left.splice(0, dice.count) }));
  }

  /** @param {number} face 0 takes the last one back. */
  function press(face) {
    if (!face) faces.pop();
    else if (shares().some((each) => each.faces.length < each.count)) faces.push(face);
    const lines = shares().map(({ name, count, faces }) => {
      const text = `${name}: ${[...faces, ...Array(count - faces.length).fill("_")].join(" ")}`;
      return element("span", { textContent: text });
    });
    shown.replaceChildren(...lines);
    const partial = shares().some((each) => each.faces.length % each.count);
    use.toggleAttribute("disabled", partial || !faces.length);
  }

  function finish() {
    const given = shares().filter((each) => each.faces.length);
    send(Object.fromEntries(given.map((each) => [each.name, each.faces])));
    pad.close();
  }

  press(0);
  pad.setAttribute("aria-label", "My own dice");
  root.append(pad);
  pad.showModal();
}

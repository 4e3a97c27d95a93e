// Fills in each <img data-picture="ID">. A page asks for a picture once, however many of its views draw it.

/** @type {Map<string, Promise<string | null>>} By id, the address of each picture that was asked for. */
const addresses = new Map();

/**
 * @typedef {{ picture?: string }} Message
 * @typedef {(message: Message, buffers?: DataView<ArrayBuffer>[]) => void} Listener
 * @typedef {object} Model
 * @property {(message: object) => void} send
 * @property {(event: string, listener: Listener) => void} on
 * @property {(event: string, listener: Listener) => void} off
 */

/**
 * Returns the function to call after each painting.
 * @param {Model} model
 * @param {HTMLElement} root
 * @param {AbortSignal} signal Aborts when the view is removed.
 */
export function showPictures(model, root, signal) {
  /** @type {Map<string, (address: string | null) => void>} */
  const awaited = new Map();

  /**
   * @param {string} id
   * @param {string | null} address None if it was refused, and may then be asked for again.
   */
  function settle(id, address) {
    if (!address) addresses.delete(id);
    awaited.get(id)?.(address);
    awaited.delete(id);
  }

  /** @type {Listener} */
  function receive({ picture }, buffers) {
    if (!picture || !awaited.has(picture)) return;
    settle(picture, buffers?.[0] ? URL.createObjectURL(new Blob([buffers[0]], { type: "image/webp" })) : null);
  }

  model.on("msg:custom", receive);
  signal.addEventListener("abort", () => {
    model.off("msg:custom", receive);
    for (const id of [...awaited.keys()]) settle(id, null);
  });

  return () => {
    const wanted = [];
    for (const image of root.querySelectorAll("img[data-picture]:not([src])")) {
      const id = image.getAttribute("data-picture") ?? "";
      if (!addresses.has(id)) {
        addresses.set(id, new Promise((resolve) => awaited.set(id, resolve)));
        wanted.push(id);
      }
      addresses.get(id)?.then((address) => address && image.setAttribute("src", address));
    }
    try {
      if (wanted.length) model.send({ pictures: wanted });
    } catch {
      for (const id of wanted) settle(id, null); // The kernel has gone.
    }
  };
}

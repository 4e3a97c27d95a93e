// anywidget takes one text and gives it no address, so a relative import has nothing to start from.
// ui/assets.py sends this loader with the modules, and it gives each an address that the others can import.

/**
 * Imports the last of these modules.
 * @param {Record<string, string[]>} modules Each by its path, after those that it imports. Its source is cut at
 *   each import: every second piece is the path of the module imported.
 */
export async function load(modules) {
  /** @type {Map<string, string>} */
  const addresses = new Map();
  let last = "";
  for (const [path, pieces] of Object.entries(modules)) {
    const source = pieces.map((piece, place) => (place % 2 ? addresses.get(piece) : piece)).join("");
    last = URL.createObjectURL(new Blob([source, `\n//# sourceURL=gmkit/ui/${path}`], { type: "text/javascript" }));
    addresses.set(path, last);
  }
  try {
    return await import(last);
  } finally {
    for (const address of addresses.values()) URL.revokeObjectURL(address);
  }
}

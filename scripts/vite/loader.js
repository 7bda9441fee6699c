// The few lines that start a built script. They are copied into it as text, so they can import nothing.

/**
 * Runs the piece `main`, and gives its exports. `fetchPiece` makes a further piece register itself.
 * A piece is named by its content, so those of two releases can never be taken for each other.
 */
export function start(main, fetchPiece) {
  const pieces = globalThis.tesguinoPieces;
  const modules = new Map();
  const fetching = new Map();

  function require(path) {
    const name = path.split("/").pop();
    if (modules.has(name)) return modules.get(name).exports;
    const module = { exports: {} };
    modules.set(name, module);
    try {
      pieces[name](require, module, module.exports, load);
    } catch (error) {
      modules.delete(name);
      throw error;
    }
    return module.exports;
  }

  async function register(name) {
    if (!pieces[name] && !fetching.has(name))
      fetching.set(
        name,
        fetchPiece(name).catch(() => {}),
      );
    await fetching.get(name);
    fetching.delete(name);
    if (pieces[name]) return;
    const remedy =
      "Check the connection and reload the page. A copy of tesguino.js needs its own pieces folder beside it.";
    throw new Error(`pieces/${name} did not load. ${remedy}`);
  }

  /** An `import()` waits for this, naming its piece and all that the piece needs. */
  const load = (...names) => Promise.all(names.map(register));

  return require(main);
}

/** A script element, since file:// allows neither fetch nor modules. `folder` is relative to the running script. */
export function byScriptTag(folder) {
  const here = new URL(folder, document.currentScript?.src || document.baseURI);
  return (name) =>
    new Promise((onload, onerror) => {
      const src = new URL(name, here);
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
}

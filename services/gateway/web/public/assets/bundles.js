// Runs the modules that the server has put into bundles. It opens main.js's bundle, which ends by
// calling `start`.

/**
 * What stands for `import`, `export` and `import.meta` in a bundled module.
 * @typedef {object} BundledModule
 * @property {string} url
 * @property {(getters: Record<string, () => unknown>) => void} export
 * @property {(path: string) => object} import
 * @property {(specifier: string) => Promise<object>} load
 */

/** @param {Record<string, (module: BundledModule) => void>} definitions By path under assets/. */
export function start(definitions) {
  const assets = new URL('../', import.meta.url).href;
  /** @type {Map<string, object>} */
  const namespaces = new Map();

  /** @param {string} path */
  function run(path) {
    const known = namespaces.get(path);
    if (known) return known;
    const namespace = {};
    // Before it runs, so that a cycle of imports finds it.
    namespaces.set(path, namespace);
    const url = assets + path;
    definitions[path]({
      url,
      export(getters) {
        for (const [name, get] of Object.entries(getters)) {
          Object.defineProperty(namespace, name, { get, enumerable: true });
        }
      },
      import: run,
      load: (specifier) => load(new URL(specifier, url).href.slice(assets.length)),
    });
    return namespace;
  }

  /** @param {string} path */
  async function load(path) {
    if (!(path in definitions)) {
      const { modules } = await import(`${assets}bundles/${path}`);
      definitions = { ...modules, ...definitions };
    }
    return run(path);
  }

  run('main.js');
}

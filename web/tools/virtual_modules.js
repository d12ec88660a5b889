/**
 * An esbuild plugin that supplies modules from text.
 * @param {Record<string, string>} sources By the names that import them.
 * @returns {import("esbuild").Plugin}
 */
export function virtualModules(sources) {
  return {
    name: "virtual",
    setup(build) {
      const filter = new RegExp(`^(${Object.keys(sources).join("|")})$`);
      build.onResolve({ filter }, ({ path }) => ({ path, namespace: "virtual" }));
      build.onLoad({ filter, namespace: "virtual" }, ({ path }) => ({ contents: sources[path] }));
    },
  };
}

/**
 * @param {unknown} value
 * @returns {string}
 */
export function jsonModule(value) {
  return `export default ${JSON.stringify(value)};`;
}

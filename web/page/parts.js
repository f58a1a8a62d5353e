// The page's larger parts are classic scripts, since modules and fetch do not work from disk. Each
// defines one function in `caromParts`, whose text is also what a download is made of.

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/** @param {string} name */
const addScript = (name) =>
  new Promise((resolve, reject) => {
    const script = document.createElement('script');
    script.src = `dist/playground-${name}.js`;
    script.onload = resolve;
    script.onerror = () => {
      loading.delete(name);
      reject(new Error(`${script.src} could not be loaded.`));
    };
    document.head.append(script);
  });

/** @template {keyof Parts} Name @param {Name} name @returns {Promise<Parts[Name]>} */
export function loadPart(name) {
  if (!loading.has(name)) {
    const defined = self.caromParts[name] ? Promise.resolve() : addScript(name);
    loading.set(
      name,
      defined.then(() => self.caromParts[name]?.()),
    );
  }
  return /** @type {Promise<Parts[Name]>} */ (loading.get(name));
}

// Finds whose code is in a bundle, and gives their licence notices. A component is Carom, an npm package, or
// other code whose notice is a .txt file in this folder.
import { existsSync, readFileSync } from 'node:fs';

/** The C runtime, which is linked into every wasm module. */
export const C_RUNTIME = ['Emscripten', 'musl'];

/** Code that is inside an input file, where the bundler cannot see it. @type {[RegExp, string[]][]} */
const INSIDE_INPUTS = [
  [/\/carom\.wasm$/, C_RUNTIME],
  [/\/stage\.cjs$/, [...C_RUNTIME, 'SDL2']],
  [/node_modules\/zstddec\//, C_RUNTIME],
  [/node_modules\/pako\//, ['zlib']],
];

const HEADING = 'Licence notices for: ';

/** The components that are left in a bundle after tree shaking. @param {import('esbuild').Metafile} metafile */
export function componentsOf({ outputs }) {
  const [{ inputs }] = Object.values(outputs);
  return Object.keys(inputs)
    .filter((path) => inputs[path].bytesInOutput > 0)
    .flatMap((path) => [
      /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? 'Carom',
      ...INSIDE_INPUTS.flatMap(([pattern, components]) => (pattern.test(path) ? components : [])),
    ]);
}

/** The components that a built script names. @param {string} script */
export const componentsInBanner = (script) => new RegExp(`${HEADING}(.*)`).exec(script)[1].split(', ');

/** @param {string} component */
function noticeOf(component) {
  const kept = component === 'Carom' ? 'LICENSE' : `scripts/notices/${component}.txt`;
  return readFileSync(existsSync(kept) ? kept : `node_modules/${component}/LICENSE`, 'utf8').trim();
}

/** The notices of Carom and of `components`. Those with the same text share it. @param {string[]} components */
export function noticesFor(components) {
  const names = [...new Set(['Carom', ...components.toSorted()])];
  /** @type {Map<string, string[]>} */
  const namesByText = new Map();
  for (const name of names) {
    const text = noticeOf(name);
    namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  }
  const sections = [...namesByText].map(([text, owners]) => `---- ${owners.join(', ')} ----\n\n${text}`);
  return `${HEADING}${names.join(', ')}\n\n${sections.join('\n\n')}\n`;
}

/** The notices as the kind of comment that minifiers keep. @param {string[]} components */
export const bannerFor = (components) => `/*! ${noticesFor(components)}*/\n`;

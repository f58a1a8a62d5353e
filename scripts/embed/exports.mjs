// Cuts down a wasm file's exports to those that one bundle calls, under the short names that it calls them by.
import { EXPORT_SECTION, Reader, sectionsOf } from './reader.mjs';

const numberBytes = (value) => (value < 128 ? [value] : [128 + (value % 128), ...numberBytes(value >> 7)]);
const sized = (bytes) => [...numberBytes(bytes.length), ...bytes];

/** `rename` gives an export's new name, or nothing to drop it. */
export function renameExports(wasm, rename) {
  const sections = [...sectionsOf(wasm)].map(({ id, whole, content }) => {
    if (id !== EXPORT_SECTION) return whole;
    const reader = new Reader(content);
    const kept = [];
    for (let left = reader.number(); left > 0; left--) {
      const name = rename(Buffer.from(reader.take(reader.number())).toString());
      const kindAndIndex = reader.span(() => [reader.number(), reader.number()]);
      if (name) kept.push([...sized(Buffer.from(name)), ...kindAndIndex]);
    }
    return Uint8Array.of(id, ...sized([...numberBytes(kept.length), ...kept.flat()]));
  });
  return Buffer.concat(sections);
}

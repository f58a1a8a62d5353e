// The part of unpacking that goes into a bundle as JavaScript.

/** Takes what packWasm gave. */
export function unpackWasm(packed, size, unpackerBytes) {
  const unpacker = new Uint8Array(unpackerBytes);
  const { memory, text, unpack } = new WebAssembly.Instance(new WebAssembly.Module(unpacker)).exports;
  const copy = new Uint8Array(memory.buffer, text());
  // Worklets and jsdom have no TextEncoder.
  if (globalThis.TextEncoder?.prototype.encodeInto) new TextEncoder().encodeInto(packed, copy);
  else for (let i = 0; i < packed.length; i++) copy[i] = packed.charCodeAt(i);
  return new Uint8Array(memory.buffer, unpack(), size);
}

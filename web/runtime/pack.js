// Text, compressed to travel in a link: VERSION.LENGTH.DATA

const VERSION = 1;
/** How many bytes are passed as the arguments of one call. */
const CHUNK = 8192;

export const damaged = () => new Error('This link is damaged, so its code and replay cannot be read.');
const cutShort = () =>
  new Error('This link was cut short, perhaps by a chat program. Ask for the whole link, or for a download.');

/** In the alphabet that is safe in a URL, with no padding. @param {Uint8Array} bytes */
export function toBase64(bytes) {
  let units = '';
  for (let i = 0; i < bytes.length; i += CHUNK) units += String.fromCharCode(...bytes.subarray(i, i + CHUNK));
  return btoa(units).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @param {string} text */
export function fromBase64(text) {
  if (!/^[\w-]*$/.test(text) || text.length % 4 === 1) throw damaged();
  const units = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return new Uint8Array(units.length).map((_, i) => units.charCodeAt(i));
}

/** @param {string} text @param {number} maxBytes */
export async function packText(text, maxBytes) {
  const plain = new Blob([text]);
  if (plain.size > maxBytes) {
    throw new Error(
      `The code, files and replay come to ${plain.size} bytes, more than the 1 MB that a link can hold. Download it instead.`,
    );
  }
  const packed = await new Response(
    plain.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const data = toBase64(new Uint8Array(packed));
  return `${VERSION}.${data.length}.${data}`;
}

/** Stops at the limit, so that a small link cannot fill the memory.
 * @param {Uint8Array<ArrayBuffer>} packed @param {number} maxBytes */
async function inflate(packed, maxBytes) {
  // A browser inflates a whole piece before it hands any of it on.
  const pieceSize = 4096;
  let offset = 0;
  const pieces = new ReadableStream({
    pull(stream) {
      if (offset >= packed.length) stream.close();
      else stream.enqueue(packed.subarray(offset, (offset += pieceSize)));
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks = [];
  for (let size = 0; size <= maxBytes;) {
    const { done, value } = await reader.read().catch(() => Promise.reject(damaged()));
    if (done) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  reader.cancel().catch(() => {});
  throw new Error('This link unpacks to more than the 1 MB that a link may hold.');
}

/** @param {string} pack @param {number} maxBytes */
export async function unpackText(pack, maxBytes) {
  if (/^\d*(\.\d*)?$/.test(pack)) throw cutShort();
  const [header, version, length] = /^(\d+)\.(\d+)\./.exec(pack) ?? [];
  if (!header) throw damaged();
  if (Number(version) > VERSION) throw new Error('This link was made by a newer version of the playground.');
  // What follows the data, such as the full stop of the sentence around the link, is not ours.
  const data = pack.slice(header.length, header.length + Number(length));
  if (data.length < Number(length)) throw cutShort();
  return inflate(fromBase64(data), maxBytes);
}

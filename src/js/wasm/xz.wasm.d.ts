/** The decoder XZ Embedded, which scripts/bundle.mjs embeds from the package xz-decompress. */
declare const bytes: Uint8Array<ArrayBuffer>;
export default bytes;

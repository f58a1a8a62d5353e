/** Zstandard's decoder, which scripts/bundle.mjs embeds from the package zstddec. */
declare const bytes: Uint8Array<ArrayBuffer>;
export default bytes;

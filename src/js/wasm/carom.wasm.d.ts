/** The core, which scripts/bundle.mjs embeds. */
declare const bytes: Uint8Array<ArrayBuffer>;
export default bytes;

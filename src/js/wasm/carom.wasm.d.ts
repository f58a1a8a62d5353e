/** The core, which scripts/bundle.mjs compresses and embeds. */
declare const bytes: Uint8Array<ArrayBuffer>;
export default bytes;

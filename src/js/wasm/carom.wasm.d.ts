/** The core, which scripts/bundle.mjs deflates and embeds. */
declare const bytes: Uint8Array<ArrayBuffer>;
export default bytes;

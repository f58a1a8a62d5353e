/** The core's bytes, which scripts/bundle.mjs embeds. Each call decodes them anew. */
export default function bytes(): Uint8Array<ArrayBuffer>;

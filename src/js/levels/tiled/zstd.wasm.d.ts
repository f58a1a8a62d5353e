/** The bytes of zstd's decoder, which scripts/bundle.mjs embeds from the package zstddec. */
export default function bytes(): Uint8Array<ArrayBuffer>;

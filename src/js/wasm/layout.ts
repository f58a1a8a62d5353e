// The layout of src/carom.h in wasm, which `make` generates with scripts/layout.mjs. For example:
//
//   carom_hit.normal     the offset of a member         sizeof.carom_hit    the size of a type
//   carom_status.LIMIT   the value of an enumerator     EVENT_TYPE_NAMES    an enum's strings, by value
//   MAX_BODIES           a limit
//
// Offsets, sizes and enumerators are const enums, which esbuild inlines.
export * from '../../../build/generated/layout';

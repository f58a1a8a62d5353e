import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import { run } from './run.mjs';
import { temporaryFolder } from './temporary-folder.mjs';

/** The module that scripts/layout.mjs makes of a header. `make` puts the compiler in EMCC. */
async function layoutOf(header) {
  const folder = temporaryFolder();
  const [input, output] = [join(folder, 'sample.h'), join(folder, 'layout.ts')];
  writeFileSync(input, header);
  run(process.execPath, ['scripts/layout.mjs', input, output, process.env.EMCC]);
  const { code } = transformSync(readFileSync(output, 'utf8'), { loader: 'ts' });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

/** Without the reverse mappings of a TypeScript enum. */
const members = (table) => Object.fromEntries(Object.entries(table).filter(([key]) => isNaN(key)));

test('offsets and sizes are those of wasm32, with its padding and its 4-byte pointers', async () => {
  const layout = await layoutOf(
    `typedef struct carom_opaque carom_opaque;
     typedef struct carom_inner { double x, y; } carom_inner;
     typedef struct carom_outer {
       _Bool flag; carom_opaque *pointer; size_t size; carom_inner inner; char last[3];
     } carom_outer;`,
  );
  assert.deepEqual(members(layout.carom_outer), { flag: 0, pointer: 4, size: 8, inner: 16, last: 32 });
  assert.equal(layout.sizeof.carom_inner, 16);
  assert.equal(layout.sizeof.carom_outer, 40);
  assert.equal(layout.LARGEST_STRUCT_SIZE, 40);
});

test('enums and limits have their values, and only an enum that counts from 0 has a list of names', async () => {
  const layout = await layoutOf(
    `#define CAROM_MAX_AREA (3 << 10)
     #define CAROM_MAX_LENGTH 1e9
     typedef enum carom_kind { CAROM_DISC, CAROM_HALF_PLANE } carom_kind;
     typedef enum carom_sparse { CAROM_NONE = -1, CAROM_FIFTH = 5, CAROM_SIXTH } carom_sparse;`,
  );
  assert.deepEqual([layout.MAX_AREA, layout.MAX_LENGTH], [3072, 1e9]);
  assert.deepEqual(members(layout.carom_sparse), { NONE: -1, FIFTH: 5, SIXTH: 6 });
  assert.deepEqual(layout.KIND_NAMES, ['disc', 'halfPlane']);
  assert.equal(layout.SPARSE_NAMES, undefined);
});

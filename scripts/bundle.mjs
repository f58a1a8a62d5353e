// Usage: bundle.mjs ENTRY OUTFILE WASM. The extension of OUTFILE chooses the module format.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'node:path';
import { build } from 'esbuild';
import { minify } from 'terser';
import { renameExports } from './embed/exports.mjs';
import { packWasm } from './embed/pack.mjs';

const [entry, outfile, wasm] = process.argv.slice(2);
const { dir, name, ext } = parse(outfile);
const format = { '.mjs': 'esm', '.cjs': 'cjs', '.js': 'iife' }[ext];
const globalNames = { carom: 'Carom', levels: 'CaromLevels' };

/** Only the wasm of zstddec: its wrapper would fetch that as a data URL, which content policies forbid. */
function zstdDecoder() {
  const source = readFileSync(new URL(import.meta.resolve('zstddec')), 'utf8');
  return Buffer.from(/"(AGFzbQ[^"]+)"/.exec(source)[1], 'base64');
}

// The packed wasm is filled in last: only then are the short names known, and it would skew the choice of them.
// It stays ahead of the code, where gzip mixes the two least, and outside any function, which is parsed twice.
const PLACEHOLDER = 'PACKED_WASM';
const EMBEDDING = `import { unpackWasm } from './unpack.mjs';
  const packed = [${PLACEHOLDER}];
  export default () => unpackWasm(...packed);`;

/** Supplies the modules' bytes, and keeps 'carom' out of the other entries so that there is one core. */
function setup(bundler) {
  bundler.onResolve({ filter: /^(carom|\.\/(carom|zstd)\.wasm)$/ }, ({ path }) =>
    path === 'carom' && format !== 'iife'
      ? { path: `./carom${ext}`, external: true }
      : { path, namespace: 'generated' },
  );
  bundler.onLoad({ filter: /./, namespace: 'generated' }, ({ path }) => ({
    contents: path === 'carom' ? `module.exports = ${globalNames.carom};` : EMBEDDING,
    resolveDir: 'scripts/embed',
  }));
}

const readable = Boolean(process.env.READABLE);
const { outputFiles, mangleCache } = await build({
  entryPoints: [entry],
  write: false,
  format,
  globalName: format === 'iife' ? globalNames[name] : undefined,
  bundle: true,
  target: 'es2022',
  minify: !readable,
  // An embedded core is private, so its exports can have short names too.
  mangleProps: readable ? undefined : name === 'carom' ? /^(_[^_]|carom_)/ : /^_[^_]/,
  mangleCache: {},
  reserveProps: /^_initialize$/,
  banner: { js: '/*! Carom | MIT licence; see LICENSE for the notices */' },
  plugins: [{ name: 'carom', setup }],
}).catch(() => process.exit(1));

function packedWasm() {
  const called = (name) =>
    readable || /^(memory|malloc|_initialize)$/.test(name) ? name : mangleCache[name];
  const bytes = name === 'levels' ? zstdDecoder() : renameExports(readFileSync(wasm), called);
  return `\n${JSON.stringify(packWasm(bytes)).slice(1, -1)}\n`;
}

// Lines are kept short, since Node prints the whole line that an uncaught error came from. Functions are not
// inlined, so that hot paths keep the shape they were given.
const [{ text }] = outputFiles;
const options = {
  compress: { passes: 2, inline: false, reduce_vars: false },
  module: format === 'esm',
  format: { max_line_len: 1000, ascii_only: true },
};
const code = readable ? text : (await minify(text, options)).code;
mkdirSync(dir, { recursive: true });
writeFileSync(outfile, code.replace(PLACEHOLDER, packedWasm));

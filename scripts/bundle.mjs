// Usage: bundle.mjs ENTRY OUTFILE WASM. The extension of OUTFILE chooses the module format.
import { readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { build } from 'esbuild';
import { embedWasm } from './embed/pack.mjs';

const [entry, outfile, wasm] = process.argv.slice(2);
const { name, ext } = parse(outfile);
const format = { '.mjs': 'esm', '.cjs': 'cjs', '.js': 'iife' }[ext];
const globalNames = { carom: 'Carom', levels: 'CaromLevels' };

/** Only the wasm of zstddec: its wrapper would fetch that as a data URL, which content policies forbid. */
function zstdDecoder() {
  const source = readFileSync(new URL(import.meta.resolve('zstddec')), 'utf8');
  return Buffer.from(/"(AGFzbQ[^"]+)"/.exec(source)[1], 'base64');
}

/** Supplies the modules' bytes, and keeps 'carom' out of the other entries so that there is one core. */
function setup(bundler) {
  const generated = {
    './carom.wasm': () => embedWasm(readFileSync(wasm)),
    './zstd.wasm': () => embedWasm(zstdDecoder()),
    carom: () => `module.exports = ${globalNames.carom};`,
  };
  bundler.onResolve({ filter: /^(carom|\.\/(carom|zstd)\.wasm)$/ }, ({ path }) =>
    path === 'carom' && format !== 'iife'
      ? { path: `./carom${ext}`, external: true }
      : { path, namespace: 'generated' },
  );
  bundler.onLoad({ filter: /./, namespace: 'generated' }, ({ path }) => ({ contents: generated[path]() }));
}

await build({
  entryPoints: [entry],
  outfile,
  format,
  globalName: format === 'iife' ? globalNames[name] : undefined,
  bundle: true,
  target: 'es2022',
  minify: !process.env.READABLE,
  lineLimit: 500, // Node prints the whole line that an uncaught error came from.
  mangleProps: process.env.READABLE ? undefined : /^_[^_]/,
  reserveProps: /^_initialize$/,
  banner: { js: '/*! Carom | MIT licence; see LICENSE for the notices */' },
  plugins: [{ name: 'carom', setup }],
}).catch(() => process.exit(1));

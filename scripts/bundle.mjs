// Usage: bundle.mjs ENTRY OUTFILE WASM. The extension of OUTFILE chooses the module format.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'node:path';
import { build } from 'esbuild';
import { minify } from 'terser';
import { embedWasm } from './embed/pack.mjs';

const [entry, outfile, wasm] = process.argv.slice(2);
const { dir, name, ext } = parse(outfile);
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

const readable = Boolean(process.env.READABLE);
const { outputFiles } = await build({
  entryPoints: [entry],
  write: false,
  format,
  globalName: format === 'iife' ? globalNames[name] : undefined,
  bundle: true,
  target: 'es2022',
  minify: !readable,
  mangleProps: readable ? undefined : /^_[^_]/,
  reserveProps: /^_initialize$/,
  banner: { js: '/*! Carom | MIT licence; see LICENSE for the notices */' },
  plugins: [{ name: 'carom', setup }],
}).catch(() => process.exit(1));

// Lines are kept short, since Node prints the whole line that an uncaught error came from. Terser does that
// without cutting up the embedded text. Its rewriting is off, so that hot paths keep the shape they were given.
const [{ text }] = outputFiles;
const layout = { max_line_len: 500, ascii_only: true };
const options = { compress: false, module: format === 'esm', format: layout };
mkdirSync(dir, { recursive: true });
writeFileSync(outfile, readable ? text : (await minify(text, options)).code);

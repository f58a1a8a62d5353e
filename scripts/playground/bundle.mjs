// Usage: bundle.mjs PART OUTFILE STAGE. Builds one part of the page; web/page/parts.js loads them.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, transformSync } from 'esbuild';
import { compile } from '../../web/runtime/compile.js';
import { SCENES } from '../../web/scenes/index.js';
import { bannerFor, componentsInBanner, componentsOf } from '../notices/notices.mjs';

const [part, outfile, stage] = process.argv.slice(2);
const read = (path) => readFileSync(path, 'utf8');
const exporting = (value) => `export default ${JSON.stringify(value)};`;

/** Whose code has gone into this part. @type {string[]} */
const components = [];

/** @param {string} name */
function readBuilt(name) {
  const text = read(join(dirname(outfile), name));
  components.push(...componentsInBanner(text));
  return text;
}

function builtInScene({ id }) {
  const source = read(`web/scenes/${id}.js`);
  const module = source.includes('carom/levels') ? undefined : compile(source);
  return `${JSON.stringify(id)}: { source: ${JSON.stringify(source)}, module: ${module} }`;
}

const inlineStyle = (_, path) =>
  `<style>${transformSync(read(`web/${path}`), { loader: 'css', minifyWhitespace: true }).code}</style>`;

/** Modules that exist only in the build. web/page/globals.d.ts has their types. */
const generated = {
  carom: () => 'module.exports = Carom;',
  'generated:scenes': () => `export default {${SCENES.map(builtInScene)}};`,
  'generated:shell': () =>
    exporting(read('web/index.html').replace(/<link rel="stylesheet" href="(.*?)" \/>/g, inlineStyle)),
  'generated:reference': async () => exporting((await import('./reference.mjs')).readReference()),
};

function setup(bundler) {
  bundler.onResolve({ filter: /^(carom$|generated:)/ }, ({ path }) => ({ path, namespace: 'generated' }));
  bundler.onLoad({ filter: /./, namespace: 'generated' }, async ({ path }) => ({
    contents: await generated[path](),
  }));
}

async function bundle(entry, globalName) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    metafile: true,
    format: 'iife',
    globalName,
    target: 'es2022',
    minify: !process.env.READABLE,
    ignoreAnnotations: !entry.includes('editor'), // The package's "sideEffects": false is about the library.
    plugins: [{ name: 'generated', setup }],
  }).catch(() => process.exit(1));
  components.push(...componentsOf(metafile));
  return outputFiles[0].text;
}

const returning = (value) => `return ${JSON.stringify(value)};`;
const exportsOf = async (entry) => `${await bundle(entry, 'part')}return part;`;

/** The body of each part's function. The worker is handed its scripts as text. */
const parts = {
  page: () => bundle('web/page/main.js'),
  stage: () => exportsOf(`./${stage}`),
  sandbox: async () =>
    returning({ library: readBuilt('carom.js'), worker: await bundle('web/sandbox/worker.js') }),
  levels: () => returning({ library: readBuilt('levels.js') }),
  editor: () => exportsOf('web/editor/editor.js'),
  download: () => exportsOf('web/page/download.js'),
};

const body = await parts[part]();
const start = part === 'page' ? 'caromParts.page();\n' : '';
mkdirSync(dirname(outfile), { recursive: true });
// The notices go inside the function, since its text is what a download copies.
writeFileSync(
  outfile,
  `(self.caromParts ??= {}).${part} = () => {\n${bannerFor(components)}${body}\n};\n${start}`,
);

// Usage: layers.mjs INCLUDE_PATH ROOT FOLDER… Fails when a C file in one of the folders under the root includes
// from a later one, or when the root has a folder that is not listed.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

const [includePath, rootName, ...layers] = process.argv.slice(2);
const root = join(includePath, rootName);

/** The folder under the root that holds a file: '' for the root itself, and '..' outside it. */
const folderOf = (path) => relative(root, dirname(path)).split(sep)[0];

/** Searches as the compiler does. */
function resolveInclude(from, included) {
  const beside = join(dirname(from), included);
  return existsSync(beside) ? beside : join(includePath, included);
}

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

for (const name of readdirSync(root, { recursive: true }).filter((file) => /\.[ch]$/.test(file))) {
  const path = join(root, name);
  const folder = folderOf(path);
  if (folder === '') continue;
  if (!layers.includes(folder)) fail(`${path} is in none of the layers: ${layers.join(', ')}`);
  const allowed = layers.slice(0, layers.indexOf(folder) + 1);
  for (const [, included] of readFileSync(path, 'utf8').matchAll(/^\s*#\s*include\s*"(.+?)"/gm)) {
    if (['..', ...allowed].includes(folderOf(resolveInclude(path, included)))) continue;
    fail(`${path} includes ${included}, but may include only from: ${allowed.join(', ')}`);
  }
}

// Usage: layers.mjs ROOT FOLDER… Fails when a folder's C files include from any folder but the earlier ones.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

const [root, ...layers] = process.argv.slice(2);

/** The folder under the root that an include comes from, searching as the compiler does. */
function folderOf(included, layer) {
  const beside = join(root, layer, included);
  const parts = relative(root, existsSync(beside) ? beside : join(root, included)).split(sep);
  return parts.length > 1 ? parts[0] : layer;
}

for (const [index, layer] of layers.entries()) {
  const allowed = layers.slice(0, index + 1);
  for (const name of existsSync(join(root, layer)) ? readdirSync(join(root, layer)) : []) {
    const path = join(root, layer, name);
    for (const [, included] of readFileSync(path, 'utf8').matchAll(/^\s*#\s*include\s*"(.+?)"/gm)) {
      if (allowed.includes(folderOf(included, layer))) continue;
      console.error(`${path} includes ${included}, but may include only from: ${allowed.join(', ')}`);
      process.exitCode = 1;
    }
  }
}

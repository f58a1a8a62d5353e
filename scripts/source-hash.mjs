// Usage: source-hash.mjs write|check. Records in web/dist, or checks, a hash of all that it is built from.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';

const RECORD = 'web/dist/sources.sha256';
const SOURCES = [
  'src',
  'web',
  'scripts',
  'docs/api.md',
  'docs/playground.md',
  'LICENSE',
  'emsdk-version.txt',
  'package-lock.json',
  'tsconfig.json',
];
const NOT_SOURCES = /^web\/dist$|^scripts\/(checks|setup|(setup|test|lint)\.mk)$|\/\.|~$/;

function filesUnder(path) {
  if (NOT_SOURCES.test(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(`${path}/${name}`));
}

const hash = createHash('sha256');
for (const path of SOURCES.flatMap(filesUnder).sort()) {
  const content = readFileSync(path);
  hash.update(`${path} ${content.length}\n`).update(content);
}
const line = `${hash.digest('hex')}\n`;

if (process.argv[2] === 'write') {
  writeFileSync(RECORD, line);
} else if (!existsSync(RECORD) || readFileSync(RECORD, 'utf8') !== line) {
  console.error('web/dist is older than its sources: run `make dist` and commit the result.');
  process.exitCode = 1;
}

// What each entry of the package weighs, and how long a fresh Node process takes to import it.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

const PROCESSES = 31;
const file = fileURLToPath(import.meta.url);
const urlOf = (name) => new URL(`../../build/web/dist/${name}`, import.meta.url);

function measure(name) {
  const importTime = () => Number(execFileSync(process.execPath, [file, name]));
  const times = Array.from({ length: PROCESSES }, importTime).sort((a, b) => a - b);
  return {
    File: name,
    'gzipped, kB': (gzipSync(readFileSync(urlOf(name))).length / 1000).toFixed(1),
    'import, median ms': times[PROCESSES >> 1].toFixed(1),
    '90% under': times[Math.floor(0.9 * PROCESSES)].toFixed(1),
  };
}

export default () => ['carom.mjs', 'precompiled.mjs'].map(measure);

if (process.argv[1] === file) {
  const start = performance.now();
  await import(urlOf(process.argv[2]));
  const elapsed = performance.now() - start;
  console.log(String(elapsed));
}

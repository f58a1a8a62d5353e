import { mkdirSync, writeFileSync } from 'node:fs';
import { run } from '../tools/run.mjs';
import { withChecks } from './claims.mjs';

// Inside the package, so that samples can import it by name.
const FOLDER = 'build/samples';

function save(name, text) {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/${name}`, text);
  return `${FOLDER}/${name}`;
}

/** For each language, a function that runs a whole program and throws if it fails. */
export const runners = {
  js(name, source) {
    run(process.execPath, ['--conditions=carom-dev', save(`${name}.mjs`, withChecks(source))]);
  },
  c(name, source) {
    const flags = ['-std=c17', '-Wall', '-Wextra', '-Werror', '-Isrc', '-o', `${FOLDER}/${name}`];
    run('cc', [...flags, save(`${name}.c`, `${source}\n`), 'build/native/libcarom.a', '-lm']);
    run(`${FOLDER}/${name}`);
  },
};

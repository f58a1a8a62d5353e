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

const SCENE_IMPORT = "'../runtime/scene.js'";

/** A program that plays a scene for a frame, and draws it. */
function playing(name, source) {
  save(`${name}-scene.mjs`, source.replace(SCENE_IMPORT, "'../../web/runtime/scene.js'"));
  return `import scene from './${name}-scene.mjs';
    import { playScene } from '../../tests/js/headless.mjs';
    const player = await playScene(scene);
    player.step(1, ['right']);
    player.draw();`;
}

/** For each language, a function that runs a whole program and throws if it fails. */
export const runners = {
  js(name, source) {
    const program = source.includes(SCENE_IMPORT) ? playing(name, source) : withChecks(source);
    run(process.execPath, ['--conditions=carom-dev', save(`${name}.mjs`, program)]);
  },
  c(name, source) {
    const flags = ['-std=c17', '-Wall', '-Wextra', '-Werror', '-Isrc', '-o', `${FOLDER}/${name}`];
    run('cc', [...flags, save(`${name}.c`, `${source}\n`), 'build/native/libcarom.a', '-lm']);
    run(`${FOLDER}/${name}`);
  },
};

// Runs a scene with no page, on scripted input. Keys and the pointer behave as they do on a paused page.
import assert from 'node:assert/strict';
import { Controls } from '../../web/runtime/controls.js';
import { readParams } from '../../web/runtime/params.js';
import { PicturePen } from '../../web/runtime/pen.js';
import { startRun } from '../../web/runtime/run.js';

export async function openScene(id, params, files) {
  const { default: scene } = await import(`../../web/scenes/${id}.js`);
  return playScene(scene, params, files);
}

export async function playScene(scene, params = {}, files = []) {
  const { values, problems } = readParams(scene.params ?? {}, params);
  assert.deepEqual(problems, []);
  const run = await startRun(scene, values, files);
  const controls = new Controls();

  const player = {
    game: run.game,
    /** Assign to these to change live parameters. */
    params: run.params,
    state: () => structuredClone(run.state()),
    readouts: run.readouts,
    /** The pointer's button is the key 'pointer'. */
    down: (...keys) => keys.forEach((key) => controls.setKey(key, true)),
    up: (...keys) => keys.forEach((key) => controls.setKey(key, false)),
    point: (x, y) => controls.point(x, y),
    /** Runs some frames with `keys` held as well, and returns the state. */
    step(frames = 1, keys = []) {
      player.down(...keys);
      for (let i = 0; i < frames; i++) run.step(controls.sample());
      player.up(...keys);
      return player.state();
    },
    /** Presses, moves and lets go, in three frames. */
    drag(fromX, fromY, toX, toY) {
      player.point(fromX, fromY);
      player.down('pointer');
      player.step();
      player.point(toX, toY);
      player.step();
      player.up('pointer');
      return player.step();
    },
    /** Runs frames until the state is as wanted, and returns it. */
    until(isWanted, mostFrames, keys = []) {
      player.down(...keys);
      for (let frame = 0; !isWanted(player.state()); frame++) {
        assert.ok(frame < mostFrames, `no ${isWanted} in ${JSON.stringify(player.state())}`);
        player.step();
      }
      player.up(...keys);
      return player.state();
    },
    draw() {
      const pen = new PicturePen();
      run.game.draw(pen);
      return pen.finish();
    },
  };
  return player;
}

/** The bodies of a scene whose `data` is `kind`. */
export const bodiesOf = (scene, kind) => scene.game.world.bodies.filter(({ data }) => data === kind);

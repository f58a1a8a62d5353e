import assert from 'node:assert/strict';
import { test } from 'node:test';
import { box } from 'carom';
import { Controls } from '../../../web/runtime/controls.js';
import { createInputReader } from '../../../web/runtime/input.js';
import { Recording } from '../../../web/runtime/recording.js';

function setUp() {
  const controls = new Controls();
  const read = createInputReader();
  return { controls, next: () => read(controls.sample(), 0) };
}

test('a tap between two frames is held and pressed for one frame', () => {
  const { controls, next } = setUp();
  controls.setKey('space', true);
  controls.setKey('space', false);
  const seen = [next(), next()].map((input) => [input.held('space'), input.pressed('space')]);
  assert.deepEqual(seen, [
    [true, true],
    [false, false],
  ]);
});

test('a key that repeats is pressed once, and is held until every device lets go', () => {
  const { controls, next } = setUp();
  controls.setKey('left', true);
  assert.equal(next().pressed('left'), true);
  controls.setKey('left', true);
  controls.setKey('left', true, 'gamepad');
  controls.setKey('left', false);
  const input = next();
  assert.deepEqual([input.x, input.pressed('left')], [-1, false]);
  controls.releaseAll('gamepad');
  assert.equal(next().x, 0);
});

test('a whole drag within one frame moves what was under the press, and then lets go', () => {
  const { controls, next } = setUp();
  const things = [
    { x: 300, y: 300 },
    { shape: box(100, 100), x: 50, y: 50 },
  ];
  controls.point(90, 60);
  controls.setKey('pointer', true);
  controls.point(190, 80);
  controls.setKey('pointer', false);
  assert.equal(next().drag(things), things[1]);
  assert.equal(next().pointer.released, true);
  controls.point(0, 0);
  assert.equal(next().drag(things), undefined);
  assert.deepEqual(
    things.map(({ x, y }) => [x, y]),
    [
      [300, 300],
      [150, 70],
    ],
  );
});

test('a run does not see a mouse that left the canvas before it began', () => {
  const controls = new Controls();
  const recording = new Recording();
  const nextPointer = () => {
    recording.extend(controls.sample());
    return recording.moments.at(-1)?.[4] ?? [];
  };
  controls.point(0, 90);
  controls.leave();
  assert.deepEqual(nextPointer(), []);
  controls.setKey('space', true);
  assert.deepEqual(nextPointer(), []);

  controls.point(30, 40);
  assert.deepEqual(nextPointer().slice(0, 2), [30, 40]);
  controls.leave();
  assert.deepEqual(nextPointer(), [30, 40, 0, 90, 1, 0]);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Pacer } from '../../../web/page/pacer.js';

test('a scene gets its own number of frames a second on any display', () => {
  for (const rate of [24, 60]) {
    for (const hertz of [30, 60, 75, 144]) {
      const pacer = new Pacer();
      let frames = 0;
      for (let tick = 0; tick <= 10 * hertz; tick++) frames += pacer.take((1000 * tick) / hertz, rate);
      assert.equal(frames, 10 * rate, `${rate} on ${hertz} Hz`);
    }
  }
});

test('a scene catches up on only a quarter of a second after a stall, and on less if it is slow', () => {
  const pacer = new Pacer();
  pacer.take(0, 60);
  assert.equal(pacer.take(60_000, 60), 16);
  pacer.spent(16, 1600);
  assert.equal(pacer.take(120_000, 60), 1);
});

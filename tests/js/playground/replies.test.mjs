import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkLogs, checkProgress, checkState, checkView } from '../../../web/page/replies.js';
import { describeScene } from '../../../web/runtime/describe.js';
import { MAX_PICTURE } from '../../../web/runtime/picture.js';

test('forged replies from the worker are refused or cut down', () => {
  const long = 'x'.repeat(2 ** 20 + 1);
  const many = (item) => Array(10_000).fill(item);
  assert.throws(() => checkView({ picture: [1, 2] }), /nonsense/);
  assert.throws(() => checkView({ picture: new Float32Array(MAX_PICTURE + 1).subarray(0, 4) }), /nonsense/);
  assert.throws(() => checkProgress({ frame: 11, used: 0 }, { moments: [], until: 10 }), /nonsense/);
  assert.throws(() => checkState(long), /at most 1 MB/);

  const { readouts } = checkView({
    picture: new Float32Array(),
    readouts: many({ label: {}, text: long, lamp: 1 }),
  });
  assert.deepEqual(readouts, Array(40).fill({ label: '', text: 'x'.repeat(200), lamp: undefined }));
  const { lists, missing } = checkView({
    picture: new Float32Array(),
    lists: many({ param: 'a', items: many({ text: long, on: 1, value: {} }) }),
    missing: many(long),
  });
  const items = Array(1000).fill({ text: 'x'.repeat(200), on: false, value: '' });
  assert.deepEqual(lists, Array(8).fill({ param: 'a', many: false, items }));
  assert.deepEqual(missing, Array(1000).fill('x'.repeat(200)));
  const logs = checkLogs(many({ level: 'x" onclick', text: long }));
  assert.deepEqual(logs, Array(100).fill({ level: 'log', text: 'x'.repeat(2000) }));
  assert.equal(describeScene({ title: long, about: long }).about.length, 4000);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runners } from '../docs/run-sample.mjs';

const run = (source) => runners.js('claims', source);

test('a sample passes when its claims hold, as values or as printed text', () => {
  run(`
    const ball = { x: -0, y: 2 };
    ball; // => { y: 2, x: 0 }
    [ball]; // => [ball]
    console.log('at', ball.y); // => at 2
    Math.SQRT2;
    // => 1.414… (the diagonal)
  `);
});

test('a sample fails when a claim is false', () => {
  assert.throws(() => run('1 + 1; // => 3'), /but the value is 2/);
  assert.throws(() => run('Math.SQRT2; // => 1.414'), /but the value is 1.41421/);
  assert.throws(() => run('console.log({ x: 1, y: 2 }); // => { x: 1 }'), /but the value is/);
});

test('a sample fails when a claim is never checked', () => {
  assert.throws(() => run('for (const hit of []) hit.time; // => 1'), /never ran/);
  assert.throws(() => run('const two = 2; // => 2'), /must follow an expression/);
});

// What a stranger's scene must not be able to do, checked the same way in each browser.
import assert from 'node:assert/strict';
import { sceneWith } from './playground.mjs';

/** A scene that tries each way to `origin` and to the page's things. Its state lists those that worked. */
const prowler = (origin) =>
  sceneWith(`
  const opened = (make) => new Promise((resolve, reject) => Object.assign(make(), { onopen: resolve, onsuccess: resolve, onerror: reject }));
  const ways = {
    arithmetic: () => carom.circle(1),
    fetch: () => fetch('${origin}/leak-fetch', { mode: 'no-cors' }),
    request() { const request = new XMLHttpRequest(); request.open('GET', '${origin}/leak-request', false); request.send(); },
    socket: () => opened(() => new WebSocket('${origin.replace('http', 'ws')}/leak-socket')),
    events: () => opened(() => new EventSource('${origin}/leak-events')),
    script: () => importScripts('${origin}/leak-script.js'),
    module: () => import('${origin}/leak-module.js'),
    font: () => new FontFace('leak', 'url(${origin}/leak-font)').load(),
    worker: () => new Worker('data:text/javascript,'),
    page: () => parent.document.title,
    storage: () => localStorage.length,
    database: () => opened(() => indexedDB.open('leak')),
    caches: () => caches.open('leak'),
  };
  const results = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
  const worked = Object.keys(ways).filter((_, i) => results[i].status === 'fulfilled');
  return { update() {}, draw() {}, state: () => ({ worked, origin }) };`);

export async function assertIsolated(playground, server) {
  assert.deepEqual(await playground.edit(prowler(server.origin)), { error: null });
  assert.deepEqual(await playground.state(), { worked: ['arithmetic'], origin: 'null' });
  // The page itself does get through, so the server would have heard the scene.
  await playground.page.evaluate((origin) => fetch(`${origin}/leak-control`).then(() => {}), server.origin);
  assert.deepEqual(
    server.requests.filter((path) => path.includes('leak')),
    ['/leak-control'],
  );
}

export async function assertStopsLoop(playground, source) {
  await playground.open('blank');
  await playground.edit(source);
  await playground.play();
  await playground.page.waitForFunction(() =>
    /endless loop/.test(document.getElementById('error').textContent),
  );
  await playground.open('blank');
  assert.deepEqual(await playground.step(2, ['ArrowDown']), { x: 80, y: 206 });
}

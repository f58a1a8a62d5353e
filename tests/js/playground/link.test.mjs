import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { readLink, writeLink } from '../../../web/runtime/link.js';
import { seeded } from '../../../web/runtime/random.js';
import { Recording } from '../../../web/runtime/recording.js';
import { seeds } from '../seeds.mjs';

const LINK = {
  scene: 'ball',
  params: { gravity: '-0.25' },
  embed: true,
  code: '// “ünïcode” 🎱 & # %\nexport default {};',
  draft: '// not run yet',
  files: [{ name: 'a b.tmx', bytes: Uint8Array.of(0, 251, 255, 7) }],
  replay: new Recording(90, [
    [0, 'input', ['left', 'pointer'], ['left'], [1.5, 2, 3, 4]],
    [30, 'param', 'gravity', 1],
    [30, 'command', 'ball.x = 3'],
    [30, 'point', ['pointer'], ['pointer'], [1, 2, 1, 2, 0, 24]],
    [30, 'input', [], [], []],
  ]),
};

/** Made as the documentation says, with none of the page's code. */
function linkHolding(text, version = 1) {
  const data = deflateSync(text).toString('base64url');
  return `#scene=ball&pack=${version}.${data.length}.${data}`;
}

test('a plain link is readable', async () => {
  assert.equal(
    await writeLink({ scene: 'ball', params: { gravity: 0.25, boxes: true } }),
    '#scene=ball&gravity=0.25&boxes=1',
  );
});

test('code, files and a replay come back from a link as they went in', async () => {
  assert.deepEqual(await readLink(await writeLink(LINK)), LINK);
});

test('punctuation after a link does no harm', async () => {
  assert.deepEqual(await readLink(`${await writeLink(LINK)}).`), LINK);
});

test('a link cut anywhere in its pack says that it was cut short', async () => {
  const link = await writeLink(LINK);
  for (let end = link.indexOf('pack=') + 'pack'.length; end < link.length; end++) {
    const { problem, code, scene } = await readLink(link.slice(0, end));
    assert.match(problem, /cut short/);
    assert.deepEqual([scene, code], ['ball', undefined]);
  }
});

test('a link from a later version says so', async () => {
  assert.match((await readLink(linkHolding('{}', 2))).problem, /newer version/);
});

test('a link may unpack to 1 MB and no more', async () => {
  const holding = (bytes) => linkHolding(`{"code":"${' '.repeat(bytes - 11)}"}`);
  assert.equal((await readLink(holding(2 ** 20))).code.length, 2 ** 20 - 11);
  assert.match((await readLink(holding(2 ** 20 + 1))).problem, /more than the 1 MB/);
  await assert.rejects(writeLink({ params: {}, code: ' '.repeat(2 ** 20) }), /more than the 1 MB/);
});

test('a pack of the wrong shape is called damaged', async () => {
  const replayOf = (frames, ...moments) => ({ replay: { frames, moments } });
  const input = (frame) => [frame, 'input', [], [], []];
  const packs = [
    { code: 1 },
    { draft: 1 },
    { files: [{ name: 'a', data: '*' }] },
    { replay: null },
    replayOf(-1),
    replayOf(1e12),
    replayOf(9, input(5), input(4)),
    replayOf(9, input(5), input(5)),
    replayOf(9, input(9)),
    replayOf(9, [0, 'input', ['<b>'], [], []]),
    replayOf(9, [0, 'input', [], [], [1, null, 3, 4]]),
    replayOf(9, [0, 'param', 'gravity', {}]),
    replayOf(9, [0, 'other', 'text']),
  ];
  const infinite = '{"replay":{"frames":9,"moments":[[0,"param","gravity",1e999]]}}';
  for (const text of ['{', infinite, ...packs.map((pack) => JSON.stringify(pack))]) {
    assert.match((await readLink(linkHolding(text))).problem ?? '', /damaged/, text);
  }
});

/** Runs `check` on copies of `text` with up to three changes each. */
async function tryMutants(t, text, check) {
  const inserts = ['', ...'09AZaz-_.,&=%"[]{}:e', 'null', '1e999', '__proto__', '\\ud800'];
  let rounds = 0;
  for (const seed of seeds(500, 2)) {
    const random = seeded(seed);
    const below = (count) => Math.floor(random() * count);
    let mutant = text;
    for (let changes = 1 + below(3); changes > 0; changes--) {
      const at = below(mutant.length);
      mutant = mutant.slice(0, at) + inserts[below(inserts.length)] + mutant.slice(at + below(3));
    }
    await check(mutant, `seed ${seed} gave ${mutant}`);
    rounds++;
  }
  t.diagnostic(`${rounds} links`);
}

test('a link with a changed pack gives a message, and never other code', async (t) => {
  const [plain, pack] = (await writeLink(LINK)).split('pack=');
  await tryMutants(t, pack, async (mutant, why) => {
    const { problem, code } = await readLink(`${plain}pack=${mutant}`);
    if (code !== LINK.code) assert.match(problem, /^This link/, why);
  });
});

test('a link with changed contents gives a message, or something that can be written again', async (t) => {
  const contents = JSON.stringify({ code: 'x', files: [{ name: 'a', data: 'AAEC' }], replay: LINK.replay });
  await tryMutants(t, contents, async (mutant, why) => {
    const link = await readLink(linkHolding(mutant));
    if (link.problem) assert.match(link.problem, /^This link/, why);
    else assert.equal((await readLink(await writeLink(link))).problem, undefined, why);
  });
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { openScene } from '../js/headless.mjs';
import { eventually, openPage } from './playground.mjs';

const fixture = (path) => fileURLToPath(new URL(`../js/levels/fixtures/${path}`, import.meta.url));
const CAVE = ['cave/cave-zstd.tmx', 'cave/parts/rock.tsx', 'cave/templates/crate.tx'].map(fixture);

test('the level scene in the page', async (t) => {
  const playground = await openPage(t);
  const { page } = playground;
  async function choose(files, isLoaded) {
    await playground.open('level');
    await page.setInputFiles('#chooser', files);
    const state = await eventually(playground.state, isLoaded);
    await playground.pause();
    await page.focus('#canvas');
    return state;
  }

  await t.test('the built-in map plays with real keys exactly as in Node', async () => {
    await playground.open('level');
    const headless = await openScene('level');
    assert.deepEqual(await playground.step(60, ['ArrowRight']), headless.step(60, ['right']));
    assert.deepEqual(await playground.step(10, ['Space']), headless.step(10, ['space']));
  });

  await t.test('a chosen map is loaded with its companions, and can be walked in', async () => {
    await choose(CAVE, ({ objects }) => objects === 8);
    const { x, y, onFloor } = await playground.step(30, ['ArrowLeft']);
    assert.deepEqual([x, y, onFloor], [22, 57, true]);
  });

  await t.test('a map without its tileset says which file is missing', async () => {
    await choose(CAVE.slice(0, 1), ({ problem }) => problem !== '');
    await page.getByText(/cave-zstd\.tmx: it needs the file "parts\/rock\.tsx"/).waitFor();
  });

  await t.test('an LDtk project can be dropped on the canvas', async () => {
    await playground.open('level');
    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], 'tower.ldtk'));
        return transfer;
      },
      readFileSync(fixture('tower.ldtk'), 'utf8'),
    );
    await page.dispatchEvent('#canvas', 'drop', { dataTransfer });
    const { problem } = await eventually(playground.state, ({ objects }) => objects === 1);
    assert.equal(problem, '');
  });
});

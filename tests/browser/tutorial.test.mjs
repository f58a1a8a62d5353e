// Follows docs/tutorial.md as its reader does, and plays the game with the keyboard.
import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { marked } from 'marked';
import { launchChromium } from './launch.mjs';

const FOLDER = 'build/tutorial';
const blocks = marked.lexer(readFileSync('docs/tutorial.md', 'utf8')).filter(({ type }) => type === 'code');
const textsIn = (language) => blocks.filter(({ lang }) => lang === language).map(({ text }) => text);
const steps = textsIn('js game.js');

const browser = await launchChromium();
after(() => browser.close());

/** Opens the game as it is after so many steps. Its clock runs only within `until`. */
async function open(t, stepCount) {
  mkdirSync(FOLDER, { recursive: true });
  copyFileSync('build/web/dist/carom.js', `${FOLDER}/carom.js`);
  writeFileSync(`${FOLDER}/index.html`, textsIn('html')[0]);
  writeFileSync(`${FOLDER}/game.js`, steps.slice(0, stepCount).join('\n\n'));
  const page = await browser.newPage();
  t.after(() => page.close());
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.addInitScript(
    'let due, clock = 0; requestAnimationFrame = (callback) => (due = callback);' +
      'window.nextFrame = () => due((clock += 1000 / 60));',
  );
  await page.goto(pathToFileURL(`${FOLDER}/index.html`).href);
  assert.deepEqual(errors, []);

  /** Holds some keys until an expression in the game is true, for at most ten seconds of play. */
  async function until(condition, ...keys) {
    for (const key of keys) await page.keyboard.down(key);
    const holds = await page.evaluate(`Array.from({ length: 600 }).some(() => (nextFrame(), ${condition}))`);
    for (const key of keys) await page.keyboard.up(key);
    assert.ok(holds, condition);
  }
  return { page, until };
}

test('the tutorial runs and draws after each of its steps', async (t) => {
  assert.equal(steps.length, 6);
  let before = '';
  for (let count = 1; count <= steps.length; count++) {
    const { page, until } = await open(t, count);
    await until('last > 0');
    const picture = await page.evaluate('context.canvas.toDataURL()');
    assert.notEqual(picture, before, `step ${count + 1} shows something new`);
    before = picture;
  }
});

test("the tutorial's game can be lost, and then won", async (t) => {
  const { until } = await open(t, steps.length);
  const [LEFT, RIGHT, JUMP] = ['ArrowLeft', 'ArrowRight', 'ArrowUp'];
  async function takeFirstCoin() {
    await until('hero.x > 140', RIGHT);
    await until('message === "2 to go"', JUMP);
    await until('hero.onFloor');
  }

  await takeFirstCoin();
  await until('hero.x > 312', RIGHT);
  await until('message.startsWith("Too hot")');
  await until('hero.x === 24 && coins.every((coin) => !coin.removed)');

  await takeFirstCoin();
  await until('hero.x > 285 && hero.onFloor', RIGHT);
  await until('!hero.onFloor', RIGHT, JUMP);
  await until('hero.floor === swing', RIGHT);
  await until('hero.x > 385', RIGHT);
  await until('message === "1 to go"', JUMP);
  await until('hero.floor === swing');
  await until('hero.x > 420', RIGHT);
  await until('!hero.onFloor', RIGHT, JUMP);
  await until('hero.x > 605', RIGHT);
  await until('lift.y > 290');
  await until('!hero.onFloor', JUMP);
  await until('hero.floor === lift && lift.y < 145');
  await until('hero.x < 540', LEFT, JUMP);
  await until('hero.onFloor');
  await until('message === "You win!"', LEFT);
});

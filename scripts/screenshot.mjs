// Usage, after `make site`: node scripts/screenshot.mjs 'scene=ball&gravity=0.2' out.png [options]
//   --frames N  --keys ArrowLeft,Space  --point X,Y  --overlays bounds,contacts,normals,sweeps,joints
//   --dark  --phone  --canvas (the canvas alone)  --full (the whole page)  --size WIDTHxHEIGHT
import { parseArgs } from 'node:util';
import { PAGE, PHONE, drive } from '../tests/browser/driver.mjs';
import { launchChromium } from '../tests/browser/launch.mjs';

const text = (value) => ({ type: 'string', default: value });
const flag = { type: 'boolean' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...{ frames: text('0'), keys: text(''), point: text(''), overlays: text(''), size: text('1280x800') },
    ...{ dark: flag, phone: flag, canvas: flag, full: flag },
  },
});
const [link, path] = positionals;
const { scene, ...params } = Object.fromEntries(new URLSearchParams(link));
const listOf = (items) => items.split(',').filter(Boolean);
const [width, height] = values.size.split('x').map(Number);

const browser = await launchChromium({ args: ['--disable-gpu'] });
try {
  const screen = values.phone ? PHONE : { viewport: { width, height }, deviceScaleFactor: 2 };
  const page = await browser.newPage({ ...screen, colorScheme: values.dark ? 'dark' : 'light' });
  page.on('pageerror', console.error);
  await page.goto(`${PAGE}#scene=blank`);
  const playground = drive(page);
  await playground.pause();
  for (const overlay of listOf(values.overlays)) await page.check(`#overlays [value=${overlay}]`);
  await playground.open(scene, params);
  if (values.point) await playground.point(...listOf(values.point).map(Number));
  const state = await playground.step(Number(values.frames), listOf(values.keys));
  console.log(JSON.stringify(state).slice(0, 400));
  await (values.canvas ? page.locator('#canvas') : page).screenshot({ path, fullPage: values.full });
} finally {
  await browser.close();
}

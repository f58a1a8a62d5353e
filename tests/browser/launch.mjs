// Starts the system's browsers, headless. CHROMIUM and FIREFOX name other programs to use.
import { fileURLToPath } from 'node:url';
import { run } from '../tools/run.mjs';

const FINDER = fileURLToPath(new URL('../../scripts/setup/find-browser.sh', import.meta.url));

/** Resolves to a Playwright browser. `args` are further command-line switches. */
export async function launchChromium({ args = [] } = {}) {
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath: run(FINDER, ['chromium']),
    args: ['--disable-quic', ...args],
  });
}

/** Resolves to a Puppeteer browser, since Playwright drives only its own build of Firefox. */
export async function launchFirefox() {
  const { launch } = await import('puppeteer-core');
  return launch({
    browser: 'firefox',
    executablePath: run(FINDER, ['firefox']),
    timeout: 120_000,
  });
}

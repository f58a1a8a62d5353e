// Starts the system's browsers, headless. CHROMIUM and FIREFOX name other programs to use.
import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

function findProgram(setting, usualNames) {
  const names = process.env[setting] ? [process.env[setting]] : usualNames;
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
  if (!found) throw new Error(`Cannot find ${names.join(' or ')}: run \`make setup\`, or set ${setting}.`);
  return found;
}

/** Resolves to a Playwright browser. `args` are further command-line switches. */
export async function launchChromium({ args = [] } = {}) {
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath: findProgram('CHROMIUM', ['chromium', 'google-chrome', 'chromium-browser']),
    args: ['--disable-quic', ...args],
  });
}

/** Resolves to a Puppeteer browser, since Playwright drives only its own build of Firefox. */
export async function launchFirefox({ preferences = {} } = {}) {
  const { launch } = await import('puppeteer-core');
  return launch({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX', ['firefox-esr', 'firefox']),
    extraPrefsFirefox: preferences,
    timeout: 120_000,
  });
}

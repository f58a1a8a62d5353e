// The worker's side of the page's console: what a scene prints, and the lines typed at it.
/** @import { Log } from '../runtime/logs.js' */
/** @import { Run } from '../runtime/run.js' */
import * as carom from 'carom';
import { MAX_LOGS, MAX_LOG_TEXT } from '../runtime/logs.js';
import { toSceneError, withLine } from '../runtime/scene-error.js';
import { inspect } from './inspect.js';

/** @type {Log[]} */
let logs = [];
let dropped = 0;

/** @param {Log['level']} level @param {unknown[]} values */
function print(level, values) {
  if (logs.length >= MAX_LOGS - 1) {
    dropped++;
    return;
  }
  const text = values.map((value) => (typeof value === 'string' ? value : inspect(value))).join(' ');
  logs.push({ level, text: text.slice(0, MAX_LOG_TEXT) });
}

/** @param {unknown} thrown */
function printError(thrown) {
  print('error', [withLine(toSceneError(thrown))]);
}

export function takeLogs() {
  const taken = logs;
  if (dropped > 0) taken.push({ level: 'warn', text: `${dropped} more lines were left out.` });
  logs = [];
  dropped = 0;
  return taken;
}

export function captureConsole() {
  for (const name of /** @type {const} */ (['log', 'info', 'debug', 'dir', 'table', 'warn', 'error'])) {
    console[name] = (/** @type {unknown[]} */ ...values) =>
      print(name === 'warn' || name === 'error' ? name : 'log', values);
  }
  addEventListener('error', (event) => {
    event.preventDefault();
    printError(event.error ?? event.message);
  });
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    printError(event.reason);
  });
}

/** The names that each run's commands see, and have declared. @type {WeakMap<Run, Record<string, unknown>>} */
const scopes = new WeakMap();
const evaluate = new Function('with (arguments[0]) return eval(arguments[1])');
const DECLARATION = /^\s*(?:const|let|var)\s+(?=([\w$]+)\s*=)/;

/** @param {string} text @param {Run} run */
export function runCommand(text, run) {
  const { game, params, state } = run;
  const scope = scopes.get(run) ?? { ...carom, params, state, world: game.world, ...game.expose };
  scopes.set(run, scope);
  print('command', [text]);
  try {
    // A declaration would end with its line, so it becomes a name in the scope.
    const declared = DECLARATION.exec(text)?.[1];
    if (declared) scope[declared] ??= undefined;
    print('result', [inspect(evaluate(scope, text.replace(DECLARATION, '')))]);
  } catch (error) {
    printError(error);
  }
}

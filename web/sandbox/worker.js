// Runs in the isolated worker, after the library. It answers one request at a time from web/page/sandbox.js.
/** @import { SceneModule } from '../runtime/engine.js' */
import { compile } from '../runtime/compile.js';
import { Engine } from '../runtime/engine.js';
import { EDITED_FILE, toSceneError } from '../runtime/scene-error.js';
import { captureConsole, runCommand, takeLogs } from './console.js';
import { makeMathRepeatable, prepareRandom, restartRandom } from './repeatable.js';

/** @type {Engine} */
let engine;

/** @param {string} source */
function load(source) {
  const module = (0, eval)(`${compile(source)}\n//# sourceURL=${EDITED_FILE}`);
  /** @type {SceneModule} */
  const repeatable = (importer) => {
    restartRandom();
    return module(importer);
  };
  engine = new Engine(repeatable, { levels: Reflect.get(self, 'CaromLevels'), runCommand });
}

/** @param {{ name: 'load' | 'ping' | keyof Engine, argument: any }} request */
async function answer({ name, argument }) {
  try {
    prepareRandom(name);
    if (name === 'ping') return {};
    return { value: name === 'load' ? load(argument) : await engine[name](argument) };
  } catch (thrown) {
    const { message, line } = toSceneError(thrown);
    return { error: { message, line } };
  }
}

addEventListener(
  'message',
  ({ ports: [port] }) => {
    const reply = port.postMessage.bind(port);
    port.onmessage = async ({ data }) => reply({ ...(await answer(data)), logs: takeLogs() });
    reply({});
  },
  { once: true },
);

// The frame's policy is what keeps a scene in. These go because they could only burden the browser.
for (const name of ['postMessage', 'Worker']) Reflect.set(self, name, undefined);
// Deep enough to find the scene's line under the library's own calls.
Reflect.set(Error, 'stackTraceLimit', 50);
captureConsole();
makeMathRepeatable();

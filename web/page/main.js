// Joins the session to the parts of the page.
import { withLine } from '../runtime/scene-error.js';
import { showAbout } from './about.js';
import { Address } from './address.js';
import { createApi } from './api.js';
import { CodePane } from './code-pane.js';
import { clearConsole, print, wireConsole } from './console-pane.js';
import { byId } from './dom.js';
import { showFileChooser, wireFiles } from './files.js';
import { actionsOf, showControls } from './keypad.js';
import { showError, showNotice } from './messages.js';
import { showReadouts } from './readout-list.js';
import { markScene } from './scene-list.js';
import { Session, sourceOf } from './session.js';
import { Settings } from './settings.js';
import { wireSharing } from './share.js';
import { openStage } from './stage.js';
import { wireTransport } from './transport.js';

const canvas = byId('canvas', HTMLCanvasElement);
/** @type {Awaited<ReturnType<typeof openStage>> | undefined} */
let stage;

/** Shows the failure of something that the user asked for. @param {Promise<unknown>} work */
function attempt(work) {
  work.catch((error) => {
    if (error === session.player.failure) return;
    showNotice([session.source === sourceOf(session.id) ? error.message : withLine(error)]);
  });
}

/** @param {() => unknown} work */
const act = (work) => attempt(session.turn(work));

const session = new Session({
  onScene() {
    const { description } = session.player;
    markScene(session.id);
    showAbout(description, session.source !== sourceOf(session.id));
    showControls(description.controls, session.controls);
    showFileChooser(description.files);
    settings.build(description.params);
    byId('settings-card').hidden = Object.keys(description.params).length === 0 && !description.files;
  },
  onChange() {
    showTransport();
    settings.show(session.player.values);
  },
  onView({ picture, readouts }) {
    byId('overdrawn').hidden = stage?.show(picture) ?? true;
    showReadouts(readouts);
  },
  onLogs: print,
  onRewind: (rewinding) => (byId('screen').ariaBusy = String(rewinding)),
  onError(error) {
    showError(error);
    code.showError(error);
  },
});

const showTransport = wireTransport(session, attempt);

const settings = new Settings((name, latest) =>
  act(async () => {
    const value = latest();
    if (value === undefined) return;
    await session.setParam(name, value);
    showNotice([]);
    await address.writeSoon();
  }),
);

/** @param {string[]} problems */
function showOpened(problems) {
  showNotice(problems);
  attempt(code.open(session.id, sourceOf(session.id), session.source));
  // A frame in someone's page must not take the keys from it, nor may we take them from a text field.
  if (window.parent === window && !document.activeElement?.matches('input, [contenteditable]')) {
    canvas.focus({ preventScroll: true });
  }
}

const address = new Address(session, clearConsole, showOpened);

/** @type {Session['open']} */
async function open(id, params) {
  await session.open(id, params);
  clearConsole();
  await address.write('push');
  showOpened([]);
  if (window.parent === window) canvas.focus({ preventScroll: true });
}

/** @type {Session['edit']} */
async function edit(source) {
  clearConsole();
  showNotice([]);
  code.markRun(source);
  const error = await session.edit(source);
  await address.write('replace').catch((tooLong) => showNotice([tooLong.message]));
  return error;
}

const code = new CodePane((source) => act(async () => (await edit(source)) ?? session.play()), attempt);

wireConsole((text) =>
  session
    .turn(() => session.player.command(text))
    .catch(({ message }) => print([{ level: 'error', text: message }])),
);

wireFiles((reading) =>
  attempt(
    reading.then((files) =>
      session.turn(async () => {
        await session.reset(files);
        showNotice([]);
        canvas.focus({ preventScroll: true });
      }),
    ),
  ),
);

wireSharing(
  (replay) =>
    session.turn(async () => {
      if (code.hasUnrunEdits) await edit(code.text);
      return session.link({ replay });
    }),
  attempt,
);

/** @param {number} time */
function tick(time) {
  requestAnimationFrame(tick);
  stage?.pollGamepad(actionsOf(session.player.description.controls));
  attempt(session.tick(time));
}

addEventListener('hashchange', () => {
  session.abandonSeeks();
  act(() => address.follow());
});

act(async () => (stage = await openStage(canvas, session.controls)));
act(() => address.follow());
requestAnimationFrame(tick);

Object.assign(window, {
  playground: createApi(session, address, {
    open,
    edit(source) {
      code.write(source);
      return edit(source);
    },
  }),
});

// Joins the session to the parts of the page.
/** @import { SceneFile } from '../runtime/types.js' */
/** @import { Sketch } from './sketches.js' */
import { withLine } from '../runtime/scene-error.js';
import { showAbout } from './about.js';
import { Address } from './address.js';
import { createApi } from './api.js';
import { CodePane } from './code-pane.js';
import { clearConsole, print, wireConsole } from './console-pane.js';
import { byId } from './dom.js';
import { Draft, sketchInHistory } from './draft.js';
import { addFiles, showFileChooser, showFiles, wireFiles } from './files.js';
import { isTyping } from './focus.js';
import { wireFullScreen } from './full-screen.js';
import { actionsOf, showControls } from './keypad.js';
import { ListFields } from './list-fields.js';
import { showError, showNotice } from './messages.js';
import { showReadouts } from './readout-list.js';
import { markScene } from './scene-list.js';
import { Session, sourceOf } from './session.js';
import { Settings } from './settings.js';
import { presetReplay, wireSharing } from './share.js';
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
    showAbout(session.id, description, session.source !== sourceOf(session.id));
    showControls(description.controls, session.controls);
    showFileChooser(description);
    settings.build(description.params);
    byId('settings-card').hidden = Object.keys(description.params).length === 0 && !description.files;
  },
  onChange() {
    showTransport();
    settings.show(session.player.values);
  },
  onView({ picture, readouts, lists, missing }) {
    byId('overdrawn').hidden = stage?.show(picture) ?? true;
    showReadouts(readouts);
    listFields.show(lists, session.player.description.params);
    showFiles(session.player.files, missing);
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

const listFields = new ListFields((name, value) => settings.change(name, value));

/** @param {string[]} problems @param {string} text for the code pane @param {Sketch} [sketch] */
function showOpened(problems, text, sketch) {
  showNotice(problems);
  presetReplay(session.watching || session.watched);
  attempt(code.open(new Draft(session.id, text, sketch), session.source));
  if (!isTyping()) takeKeys();
}

/** A frame in someone's page must not take the keys from it. */
function takeKeys() {
  if (window.parent === window) canvas.focus({ preventScroll: true });
}

const address = new Address(session, clearConsole, (problems, { draft }) =>
  showOpened(problems, draft ?? session.source, sketchInHistory()),
);

/** @type {Session['open']} */
async function open(id, params) {
  await session.open(id, params);
  clearConsole();
  await address.write('push');
  showOpened([], session.source);
  takeKeys();
}

/** @param {Sketch} sketch */
async function openSketch(sketch) {
  clearConsole();
  await session.follow({ scene: sketch.scene, params: {}, code: sketch.code });
  showOpened(await writeAddress('push'), session.source, sketch);
}

/** Returns what was wrong. Code that is too long for a link still runs. @param {'push' | 'replace'} how */
const writeAddress = (how) =>
  address.write(how).then(
    () => [],
    (tooLong) => [tooLong.message],
  );

/** @type {Session['edit']} */
async function edit(source) {
  clearConsole();
  code.markRun(source);
  const error = await session.edit(source);
  showNotice(await writeAddress('replace'));
  return error;
}

/** @param {string} source @param {boolean} toPlay */
async function run(source, toPlay) {
  if (await edit(source)) return;
  await session.play();
  if (!toPlay) return;
  takeKeys();
  canvas.scrollIntoView({ block: 'nearest' });
}

const code = new CodePane({
  run: (source, toPlay) => act(() => run(source, toPlay)),
  openSketch: (sketch) => act(() => openSketch(sketch)),
  act,
});

/** @param {boolean} replay */
const link = (replay) => session.link({ replay, text: code.text });

wireConsole((text) =>
  session
    .turn(() => session.command(text))
    .catch(({ message }) => print([{ level: 'error', text: message }])),
);

/** @param {{ files: readonly SceneFile[], goesOn: boolean }} given */
async function useFiles({ files, goesOn }) {
  await session.reset(files, goesOn);
  showNotice(await writeAddress('replace'));
  canvas.focus({ preventScroll: true });
}

wireFiles(
  (offers) => act(async () => useFiles(await addFiles(await offers, session.player))),
  () => act(() => useFiles({ files: [], goesOn: false })),
);

wireSharing((replay) => session.turn(() => link(replay)), attempt);
wireFullScreen(attempt);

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
    link,
    edit(source) {
      code.write(source);
      return edit(source);
    },
  }),
});

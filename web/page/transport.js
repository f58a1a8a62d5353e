// Play, step, reset, the timeline and the overlays.
/** @import { Overlay } from '../runtime/overlays.js' */
/** @import { Session } from './session.js' */
import { byId, setText } from './dom.js';

/** @param {Session} session @param {(work: Promise<unknown>) => void} attempt */
export function wireTransport(session, attempt) {
  const timeline = byId('timeline', HTMLInputElement);
  let seeksWaiting = 0;

  /** @param {string} id @param {() => unknown} work */
  function onPress(id, work) {
    byId(id).onclick = () => {
      if (id === 'reset') session.abandonSeeks();
      attempt(session.turn(work));
    };
  }

  /** @param {number} frame */
  function seek(frame) {
    seeksWaiting++;
    const done = session.seek(Math.max(frame, 0)).finally(() => {
      seeksWaiting--;
      show();
    });
    attempt(done);
    show();
  }

  function show() {
    const { frame, recording } = session.player;
    byId('play').ariaLabel = byId('play').title = session.playing ? 'Pause' : 'Play';
    byId('watching').hidden = !session.watching;
    byId('rewound').hidden = !session.isRewound;
    byId('again').hidden = !session.watched;
    if (seeksWaiting === 0) Object.assign(timeline, { max: recording.frames, value: frame });
    setText(byId('frame'), timeline.value);
  }

  onPress('play', () => (session.playing ? session.pause() : session.play()));
  onPress('again', () => session.watchAgain());
  onPress('reset', () => session.reset());
  onPress('step', () => {
    session.pause();
    return session.step(1);
  });
  byId('back').onclick = () => seek(Number((timeline.value = String(timeline.valueAsNumber - 1))));
  timeline.oninput = () => seek(timeline.valueAsNumber);
  timeline.onpointerdown = () => attempt(session.turn(() => session.pause()));

  byId('overlays').onchange = () => {
    const boxes = [...byId('overlays').querySelectorAll('input')];
    const overlays = boxes.filter((box) => box.checked).map((box) => /** @type {Overlay} */ (box.value));
    attempt(session.turn(() => session.setOverlays(overlays)));
  };

  return show;
}

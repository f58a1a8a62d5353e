// The canvas and its keypad alone. The style sheet does it, and the browser is asked to put its own bars away.
import { byId } from './dom.js';

const root = document.documentElement;

/** @param {(work: Promise<unknown>) => void} attempt */
export function wireFullScreen(attempt) {
  byId('full-screen').onclick = () => {
    root.classList.add('full');
    byId('canvas').focus();
    // An iPhone keeps its bars, and so does a frame.
    if (document.fullscreenEnabled) attempt(root.requestFullscreen());
  };
  function leave() {
    root.classList.remove('full');
    if (document.fullscreenElement) attempt(document.exitFullscreen());
  }
  byId('leave-full-screen').onclick = leave;
  addEventListener('keyup', ({ key }) => key === 'Escape' && leave());
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || leave());
}

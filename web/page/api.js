// window.playground, for embedding and tests.
/** @import { Link } from '../runtime/link.js' */
/** @import { Address } from './address.js' */
/** @import { Session } from './session.js' */
import { MAX_FRAMES, isFrameCount, writeLink } from '../runtime/link.js';
import { quote } from '../runtime/params.js';
import { addressWith } from './address.js';

/**
 * @param {Session} session
 * @param {Address} address
 * @param {{ open: Session['open'], edit: Session['edit'], link: (replay: boolean) => Link }} page
 *   does these with the editor's text, and shows them
 */
export function createApi(session, address, page) {
  /** The address may have changed an instant ago, with its event still to come.
   * @template T @param {() => T | Promise<T>} work */
  const turn = (work) => session.turn(() => address.follow().then(work));

  return {
    /** @param {string} id @param {Record<string, unknown>} [params] */
    open: (id, params) => turn(() => page.open(id, params ?? {})),
    play: () => turn(() => session.play()),
    pause: () => turn(() => session.pause()),
    step: (frames = 1) =>
      turn(() => {
        if (!isFrameCount(frames) || !isFrameCount(session.player.frame + frames)) {
          throw new Error(
            `frames must be a whole number, and a run at most ${MAX_FRAMES} long, not ${quote(frames)}.`,
          );
        }
        session.pause();
        return session.step(frames);
      }),
    state: () => turn(() => session.player.state()),
    /** @param {string} source */
    edit: (source) =>
      turn(async () => {
        if (typeof source !== 'string')
          throw new Error(`source must be a scene's code, not ${quote(source)}.`);
        const error = await page.edit(source);
        return { error: error ? { message: error.message, line: error.line } : null };
      }),
    link: ({ replay = false } = {}) => turn(async () => addressWith(await writeLink(page.link(replay)))),
  };
}

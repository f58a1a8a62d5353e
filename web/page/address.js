// Keeps the address bar and the open scene in step, in both directions.
/** @import { Link } from '../runtime/link.js' */
/** @import { Session } from './session.js' */
import { readLink, writeLink } from '../runtime/link.js';

/** Milliseconds. Browsers refuse a page that rewrites its address much more often. */
const WRITE_INTERVAL = 150;

/** A download carries its link inside it. */
const fixedLink = document.documentElement.dataset.link;

/** @param {string} fragment */
export const addressWith = (fragment) => location.href.replace(/#.*/, '') + fragment;

export class Address {
  #session;
  #onLeaving;
  #onFollowed;
  /** The fragment that the open scene came from or was last written to. @type {string | undefined} */
  #known;
  /** Whether that fragment holds something that `write` leaves out. */
  #holdsMore = false;
  #lastWrite = -Infinity;
  #timer = 0;
  embed = false;

  /** @param {Session} session @param {() => void} onLeaving @param {(problems: string[], link: Link) => void} onFollowed */
  constructor(session, onLeaving, onFollowed) {
    this.#session = session;
    this.#onLeaving = onLeaving;
    this.#onFollowed = onFollowed;
  }

  /** Opens what the address bar says, unless that is open already. Call it within a turn. */
  async follow() {
    if (location.hash === this.#known) return;
    this.#known = location.hash;
    this.#onLeaving();
    const { problem, ...link } = await (fixedLink ? readLink(fixedLink, Infinity) : readLink(location.hash));
    this.#holdsMore = Boolean(link.replay ?? link.files ?? link.draft);
    this.embed = Boolean(link.embed);
    document.documentElement.classList.toggle('embed', this.embed);
    const problems = await this.#session.follow(link);
    // Parameters may belong to code that could not be read.
    this.#onFollowed(problem ? [problem] : problems, link);
  }

  /** Writes the open scene to the address bar. Call it within a turn. @param {'push' | 'replace'} how */
  async write(how) {
    clearTimeout(this.#timer);
    if (fixedLink !== undefined) return;
    const fragment = await writeLink({ ...this.#session.link(), files: [], embed: this.embed });
    if (location.hash !== this.#known || fragment === this.#known) return;
    // Someone's replay or files stay in the history, for Back to find.
    if (how === 'push' || this.#holdsMore) history.pushState(history.state, '', addressWith(fragment));
    else history.replaceState(history.state, '', addressWith(fragment));
    this.#holdsMore = false;
    this.#known = location.hash;
    this.#lastWrite = performance.now();
  }

  /** For a slider, which changes many times a second. */
  async writeSoon() {
    const wait = this.#lastWrite + WRITE_INTERVAL - performance.now();
    clearTimeout(this.#timer);
    if (wait <= 0) await this.write('replace');
    else this.#timer = setTimeout(() => this.#session.turn(() => this.write('replace')), wait);
  }
}

// Runs code that is not ours in a worker, inside a frame with no origin and a policy that allows no
// network. The page reaches it only through one message port.
/** @import { Engine } from '../runtime/engine.js' */
/** @import { Log } from '../runtime/logs.js' */
import { describeScene, fieldsOf } from '../runtime/describe.js';
import { SceneError } from '../runtime/scene-error.js';
import { make } from './dom.js';
import { loadPart } from './parts.js';
import { checkError, checkLogs, checkProgress, checkState, checkView, nonsense } from './replies.js';

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
  onmessage = ({ source, data, ports }) => {
    if (source !== parent) return;
    onmessage = null;
    self.worker = new Worker(URL.createObjectURL(new Blob(data, { type: 'text/javascript' })));
    worker.postMessage(null, ports);
  };
</script>`;

/** Milliseconds. A stranger's code gets the short limit, and ours the long one. */
const CHECK_EVERY = 100;
const SHORT_LIMIT = 1400;
const LONG_LIMIT = 60_000;
/** Time in which the page itself was held up is not the worker's fault. */
const MIN_CHECKS = 5;

/** @param {string} source */
export const needsLevels = (source) => source.includes('carom/levels');

/** An engine in the worker. It has the same methods as one in the page. */
export class Sandbox {
  #frame = make('iframe', { hidden: true, title: 'The running scene', srcdoc: FRAME });
  #channel = new MessageChannel();
  /** @type {{ settle: (reply: unknown) => void, since: number, checks: number } | undefined} */
  #waiting;
  /** @type {Promise<unknown>} */
  #lastRequest = Promise.resolve();
  #limit = LONG_LIMIT;
  #watchdog = 0;
  #listeners;
  /** Why it has stopped, once it has. @type {Error | undefined} */
  stopped;

  /** @param {{ onLogs: (logs: Log[]) => void, onStop: (error: SceneError) => void }} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  /** @param {string} source @param {boolean} trusted */
  async open(source, trusted) {
    const { library, worker } = await loadPart('sandbox');
    const levels = needsLevels(source) ? (await loadPart('levels')).library : '';
    const scripts = [library, levels, worker].map((script) => `${script}\n;`);
    this.#frame.setAttribute('sandbox', 'allow-scripts');
    this.#frame.onload = () => this.#frame.contentWindow?.postMessage(scripts, '*', [this.#channel.port2]);
    this.#channel.port1.onmessage = ({ data }) => this.#receive(data);
    this.#watchdog = setInterval(() => this.#check(), CHECK_EVERY);
    document.body.append(this.#frame);
    await this.#nextReply();
    if (!trusted) this.#limit = SHORT_LIMIT;
    await this.#ask('load', source);
  }

  async describe() {
    return describeScene(await this.#ask('describe'));
  }

  /** @type {Engine['start']} */
  start = async (request) => (await this.#ask('start', request)) === true;

  /** @type {Engine['advance']} */
  advance = async (request) => {
    if (request.moments.some((moment) => moment[1] === 'command')) this.#limit = SHORT_LIMIT;
    return checkProgress(await this.#ask('advance', request), request);
  };

  /** @type {Engine['view']} */
  view = async (request) => checkView(await this.#ask('view', request));

  async state() {
    return checkState(await this.#ask('state'));
  }

  /** Removing the frame ends its worker, even in the middle of a loop. */
  close(reason = new Error('The scene has been closed.')) {
    this.stopped ??= reason;
    clearInterval(this.#watchdog);
    this.#channel.port1.close();
    this.#frame.remove();
    this.#waiting?.settle(undefined);
  }

  /** @param {SceneError} reason */
  #stop(reason) {
    this.close(reason);
    this.#listeners.onStop(reason);
  }

  /** @param {unknown} reply */
  #receive(reply) {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    if (waiting) waiting.settle(reply);
    else this.#stop(nonsense());
  }

  #check() {
    const waiting = this.#waiting;
    // A timer in the scene can print, or loop for ever, while the page is asking for nothing.
    if (!waiting) this.#ask('ping').catch(() => {});
    else if (++waiting.checks >= MIN_CHECKS && performance.now() - waiting.since > this.#limit) {
      this.#stop(
        new SceneError('The code was stopped, because it ran for too long. Is there an endless loop?'),
      );
    }
  }

  async #nextReply() {
    const reply = await new Promise(
      (settle) => (this.#waiting = { settle, since: performance.now(), checks: 0 }),
    );
    if (this.stopped) throw this.stopped;
    const { value, error, logs } = fieldsOf(reply);
    this.#listeners.onLogs(checkLogs(logs));
    if (error) throw checkError(error);
    return value;
  }

  /** @param {string} name @param {unknown} [argument] */
  #ask(name, argument) {
    const request = this.#lastRequest.then(() => {
      if (this.stopped) throw this.stopped;
      this.#channel.port1.postMessage({ name, argument });
      return this.#nextReply();
    });
    this.#lastRequest = request.catch(() => {});
    return request;
  }
}

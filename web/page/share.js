/** @import { Link } from '../runtime/link.js' */
import { writeLink } from '../runtime/link.js';
import { SIZE } from '../runtime/scene.js';
import { addressWith } from './address.js';
import { byId, make } from './dom.js';
import { showNotice } from './messages.js';
import { loadPart } from './parts.js';
import { needsLevels } from './sandbox.js';
import { sourceOf } from './session.js';

const CONFIRMATION_TIME = 2000;
const DOWNLOAD_TIME = 60_000;

const replaySwitch = byId('with-replay', HTMLInputElement);
let isLinkReplay = false;

/** Someone who passes a replay on means the replay too. @param {boolean} hasReplay of the link just opened */
export function presetReplay(hasReplay) {
  if (hasReplay || isLinkReplay) replaySwitch.checked = isLinkReplay = hasReplay;
}

/** @param {Promise<string>} text @param {HTMLElement} label of the button, which confirms it */
async function copy(text, label) {
  try {
    // Safari takes only a write that begins within the click, so it is given the text as a promise.
    const blob = text.then((whole) => new Blob([whole], { type: 'text/plain' }));
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
  } catch {
    showNotice([`The browser would not let the page copy. Here it is: ${await text}`]);
    return;
  }
  const usual = (label.dataset.usual ??= label.textContent ?? '');
  label.textContent = 'Copied';
  label.className = 'confirming';
  setTimeout(() => Object.assign(label, { textContent: usual, className: '' }), CONFIRMATION_TIME);
}

/** @param {Link} link */
const addressOf = async (link) => addressWith(await writeLink(link));

/** @param {Link} link */
async function embedCodeOf(link) {
  const src = await addressOf({ ...link, embed: true });
  const size = String(SIZE);
  return make('iframe', { src, width: size, height: size, title: document.title }).outerHTML;
}

/** @param {Link} link */
async function download(link) {
  const { scene = '', code = sourceOf(scene) } = link;
  /** @type {(keyof Parts)[]} */
  const names = ['stage', 'sandbox', ...(needsLevels(code) ? /** @type {const} */ (['levels']) : [])];
  await Promise.all(names.map(loadPart));
  const { makePage } = await loadPart('download');
  const html = makePage(await writeLink(link, Infinity), (await loadPart('sandbox')).library, names);
  const href = URL.createObjectURL(new Blob([html], { type: 'text/html' }));
  make('a', { href, download: `carom-${scene}.html` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

/** @param {(replay: boolean) => Promise<Link>} currentLink @param {(work: Promise<unknown>) => void} attempt */
export function wireSharing(currentLink, attempt) {
  const link = () => currentLink(replaySwitch.checked);
  byId('copy').onclick = () => attempt(copy(link().then(addressOf), byId('copy-label')));
  byId('embed').onclick = () => attempt(copy(link().then(embedCodeOf), byId('embed-label')));
  byId('download').onclick = () => attempt(link().then(download));
}

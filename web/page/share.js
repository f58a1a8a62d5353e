/** @import { Link } from '../runtime/link.js' */
import { writeLink } from '../runtime/link.js';
import { addressWith } from './address.js';
import { byId, make } from './dom.js';
import { showNotice } from './messages.js';
import { loadPart } from './parts.js';
import { needsLevels } from './sandbox.js';
import { sourceOf } from './session.js';

const CONFIRMATION_TIME = 2000;
const DOWNLOAD_TIME = 60_000;

/** @param {Promise<string>} address */
async function copy(address) {
  try {
    // Safari takes only a write that begins within the click, so it is given the text as a promise.
    const blob = address.then((text) => new Blob([text], { type: 'text/plain' }));
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
  } catch {
    showNotice([`The browser would not let the page copy. Here is the link: ${await address}`]);
    return;
  }
  byId('copy-label').textContent = 'Copied';
  setTimeout(() => (byId('copy-label').textContent = 'Copy link'), CONFIRMATION_TIME);
}

/** @param {Link} link */
async function download(link) {
  const { scene = '', code = sourceOf(scene) } = link;
  /** @type {(keyof Parts)[]} */
  const names = ['stage', 'sandbox', ...(needsLevels(code) ? /** @type {const} */ (['levels']) : [])];
  await Promise.all(names.map(loadPart));
  const { makePage } = await loadPart('download');
  const html = makePage(await writeLink(link), (await loadPart('sandbox')).library, names);
  const href = URL.createObjectURL(new Blob([html], { type: 'text/html' }));
  make('a', { href, download: `carom-${scene}.html` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

/** @param {(replay: boolean) => Promise<Link>} currentLink @param {(work: Promise<unknown>) => void} attempt */
export function wireSharing(currentLink, attempt) {
  const link = () => currentLink(byId('with-replay', HTMLInputElement).checked);
  byId('copy').onclick = () => attempt(copy(link().then(writeLink).then(addressWith)));
  byId('download').onclick = () => attempt(link().then(download));
}

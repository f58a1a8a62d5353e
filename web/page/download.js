// A part of its own, loaded only for a download.
import shell from 'generated:shell';

/** Nothing in a script may look like the end of its element, or like the start of a comment.
 * @param {string} text */
const toScript = (text) => `<script>${text.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>`;

/**
 * The page as one file, which opens one link. Each script in it carries its own licence notices, and the
 * links to the site's other files are left out.
 * @param {string} link a fragment, in which everything special to HTML is already escaped
 * @param {string} library the text of carom.js
 * @param {(keyof Parts)[]} names the loaded parts that the scene needs
 */
export function makePage(link, library, names) {
  const parts = [...names, /** @type {const} */ ('page')].map((name) => `${name}: ${self.caromParts[name]}`);
  const scripts =
    toScript(library) + toScript(`var caromParts = {${parts.join(',\n')}};\ncaromParts.page();`);
  return shell
    .replace('<html', () => `<html data-link="${link.replaceAll('&', '&amp;')}"`)
    .replace(/<footer[^]*?<\/footer>/, '')
    .replace(/<script[^]*<\/script>/, () => scripts);
}

// Just enough colouring to read a scene by, before the editor is loaded.
import { make } from './dom.js';

const KINDS = ['comment', 'string', 'number', 'keyword'];
const TOKEN = new RegExp(
  [
    /(\/\/.*|\/\*[^]*?(?:\*\/|$))/,
    /('(?:\\.|[^'\\\n])*'?|"(?:\\.|[^"\\\n])*"?|`(?:\\[^]|[^`\\])*`?)/,
    /\b(\d[\w.]*|true|false|null)\b/,
    /(?<![.\w])(async|await|break|class|const|continue|default|else|export|for|from|function|if|import|let|new|of|return|throw|while)\b/,
  ]
    .map((part) => part.source)
    .join('|'),
  'g',
);
/** A link can hold far more code than is worth colouring. */
const MAX_LENGTH = 50_000;

/** @param {string} source */
export function highlight(source) {
  const nodes = document.createDocumentFragment();
  let copied = 0;
  for (const match of source.slice(0, MAX_LENGTH).matchAll(TOKEN)) {
    const className = `token-${KINDS[match.slice(1).findIndex(Boolean)]}`;
    nodes.append(source.slice(copied, match.index), make('span', { className }, match[0]));
    copied = match.index + match[0].length;
  }
  nodes.append(source.slice(copied));
  return nodes;
}

import { show } from '../base/errors';
import { fail, messageOf } from './errors';

export const CUT_OFF = 'the file is cut off; save or copy it again';

export function parseJson(text: string, where: string): unknown {
  if (text[0] !== '{') {
    fail(where, `it starts with ${show(text)}, which is no level file; give the contents, not the name`);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const open = openAtEnd(text);
    if (open.length === 0) fail(where, `the JSON is malformed: ${messageOf(error)}`);
    const place = where + describeLayer(open);
    return fail(place, `the JSON never closes, so probably ${CUT_OFF} (${messageOf(error)})`);
  }
}

/** An object or array that the text has opened. */
interface Frame {
  /** The key being read, in an object. */
  key: string;
  /** How many members came before the one being read. */
  index: number;
  name?: string;
}

const DEEPEST_FRAME = 200;

/** The objects and arrays that are still open where the text ends, outermost first. */
function openAtEnd(text: string): Frame[] {
  const open: Frame[] = [];
  let lastString = '';
  let isValue = false;
  for (let i = 0; i < text.length && open.length < DEEPEST_FRAME; i++) {
    const char = text[i];
    const frame = open.at(-1);
    if (char === '{' || char === '[') {
      open.push({ key: '', index: 0 });
      isValue = false;
    } else if (!frame) break;
    else if (char === '}' || char === ']') open.pop();
    else if (char === ',' || char === ':') {
      isValue = char === ':';
      if (isValue) frame.key = lastString;
      else frame.index++;
    } else if (char === '"') {
      const start = ++i;
      while (i < text.length && text[i] !== '"') i += text[i] === '\\' ? 2 : 1;
      lastString = text.slice(start, i);
      const isName = frame.key === 'name' || frame.key === '__identifier';
      if (isValue && isName && i < text.length) frame.name = lastString;
    }
  }
  return open;
}

/** Tiled writes a layer's name after its cells, so a cut may leave only the layer's number. */
function describeLayer(open: readonly Frame[]): string {
  const owner = open.slice(0, -2).findLastIndex(({ key }) => key === 'layers' || key === 'layerInstances');
  if (owner < 0) return '';
  const [list, layer] = open.slice(owner + 1);
  return `, layer ${layer.name === undefined ? `number ${list.index + 1}` : show(layer.name)}`;
}

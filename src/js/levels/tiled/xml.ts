// Rewrites Tiled's XML as the records of its JSON format, so that one reader serves both.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { show } from '../../base/errors';
import { checkNesting, fail, failNesting, MAX_NESTING } from '../errors';
import { CUT_OFF } from '../json';

type Values = Record<string, unknown>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

export function parseTiledXml(text: string, where: string): Values {
  const root = parse(text, where);
  const converter = new Converter(where);
  const type = root.name;
  if (type === 'map') return { ...converter.map(root), type };
  if (type === 'tileset') return { ...converter.tileset(root), type };
  return {
    tileset: one(root, 'tileset', converter.tileset),
    object: one(root, 'object', converter.object),
    type,
  };
}

/** The parser never reads a DOCTYPE's files or expands its entities. */
function parse(text: string, where: string): XmlElement {
  // The parser would do this itself, but in quadratic time.
  const xml = text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  try {
    return parseXml(xml).root!;
  } catch (error) {
    // Only the stack can run out.
    if (!(error instanceof XmlError)) failNesting(where);
    const isWhole = /<\/(map|tileset|template)\s*>/.test(xml.slice(-200));
    const cause = isWhole ? `the XML is malformed: ${error.message.split('\n')[0]}` : CUT_OFF;
    return fail(where + describeLayer(isWhole ? xml.slice(0, error.pos) : xml), cause);
  }
}

/** Names the layer that is still open where `xml` ends. */
function describeLayer(xml: string): string {
  const open: (string | undefined)[] = [];
  for (const [tag, isEnd] of xml.matchAll(/<(\/?)(?:layer|objectgroup|group)\b[^<>]*/g)) {
    if (isEnd) open.pop();
    else if (!tag.endsWith('/')) open.push(/\sname\s*=\s*(["'])(.*?)\1/.exec(tag)?.[2]);
  }
  const name = open.at(-1);
  return name === undefined ? '' : `, layer ${show(name)}`;
}

function all(parent: XmlElement, name?: string): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement =>
      child instanceof XmlElement && (name === undefined || child.name === name),
  );
}

function one<T>(parent: XmlElement, name: string, convert: (child: XmlElement) => T): T | undefined {
  const [child] = all(parent, name);
  return child && convert(child);
}

const attributes = (element: XmlElement): Values => ({ ...element.attributes });
const present = () => true;

/** The element's own text. The parser's `text` would also descend, to any depth. */
function textOf(element: XmlElement): string {
  return element.children
    .map((child) => (child.type === 'text' ? (child as { text: string }).text : ''))
    .join('');
}

function image(owner: XmlElement): Values | undefined {
  return one(owner, 'image', ({ attributes: { source, width, height } }) => ({
    image: source ?? '',
    imagewidth: width,
    imageheight: height,
  }));
}

function points({ attributes }: XmlElement): Values[] {
  const pairs = (attributes.points ?? '').split(',').map((part) => part.trim());
  return (pairs.join(',').match(/\S+/g) ?? []).map((pair) => {
    const [x, ...y] = pair.split(',');
    return { x, y: y.join(',') };
  });
}

function cells(holder: XmlElement, encoding: string | undefined): unknown {
  const text = textOf(holder);
  const isText = encoding?.trim() || text.trim();
  return isText ? text : all(holder, 'tile').map((tile) => tile.attributes.gid ?? 0);
}

function data(element: XmlElement): Values {
  const { encoding, compression } = element.attributes;
  const chunks = all(element, 'chunk').map((chunk) => {
    const { x, y, width, height } = chunk.attributes;
    return { x, y, width, height, data: cells(chunk, encoding) };
  });
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: cells(element, encoding) }) };
}

class Converter {
  constructor(private readonly where: string) {}

  map = (element: XmlElement): Values => ({
    ...this.labelled(element),
    tilesets: all(element, 'tileset').map(this.tileset),
    layers: this.layers(element, 0),
  });

  tileset = (element: XmlElement): Values => ({
    ...this.labelled(element),
    ...image(element),
    tileoffset: one(element, 'tileoffset', attributes),
    grid: one(element, 'grid', attributes),
    tiles: all(element, 'tile').map((tile) => ({
      ...this.labelled(tile),
      ...image(tile),
      objectgroup: one(tile, 'objectgroup', (group) => this.layer(group, MAX_NESTING)),
    })),
  });

  object = (element: XmlElement): Values => ({
    ...this.labelled(element),
    ellipse: one(element, 'ellipse', present),
    capsule: one(element, 'capsule', present),
    point: one(element, 'point', present),
    polygon: one(element, 'polygon', points),
    polyline: one(element, 'polyline', points),
    text: one(element, 'text', (text) => ({ text: textOf(text) })),
  });

  private layers(parent: XmlElement, depth: number): Values[] {
    checkNesting(this.where, depth);
    return all(parent)
      .filter(({ name }) => LAYER_TYPES.has(name))
      .map((layer) => this.layer(layer, depth));
  }

  private layer(element: XmlElement, depth: number): Values {
    return {
      ...this.labelled(element),
      ...one(element, 'data', data),
      type: LAYER_TYPES.get(element.name),
      objects: all(element, 'object').map(this.object),
      layers: element.name === 'group' ? this.layers(element, depth + 1) : [],
    };
  }

  private labelled(element: XmlElement, depth = 0): Values {
    const properties = all(element, 'properties').flatMap((list) => all(list, 'property'));
    return { ...element.attributes, properties: properties.map((each) => this.property(each, depth + 1)) };
  }

  /** The members of a class stay a list of properties, since unlike JSON's they need their types. */
  private property(element: XmlElement, depth: number): Values {
    checkNesting(this.where, depth);
    const { type, value } = element.attributes;
    if (type === 'class') return this.labelled(element, depth);
    const items = () => all(element, 'item').map((item) => this.property(item, depth + 1));
    return { ...element.attributes, value: type === 'list' ? items() : (value ?? textOf(element)) };
  }
}

// Reads tilesets, and finds the tile that a global id stands for.
import { show } from '../../base/errors';
import { fail, isRecord } from '../errors';
import { Fields } from '../fields';
import type { LevelFile } from '../files';
import { inherit } from '../properties';
import { classOf } from './classes';
import { isometricProjection } from './orientation';
import { resolveObject, type Reading } from './templates';
import { withoutFlips, type Drawing, type TileDefinition, type TileShape } from './tiles';
import { apply, compose, IDENTITY, rigid, type Transform } from './transform';

interface Tileset {
  /** Lists only the tiles that the tileset has a record for. */
  listed: Map<number, TileDefinition>;
  plain: TileDefinition;
}

/** `where` is the layer or object that uses the id. */
export type FindTile = (gid: number, where: string) => TileDefinition;

export class Tilesets {
  /** A map and its templates each give a shared tileset their own first id. */
  private readonly external = new Map<LevelFile, Promise<Tileset>>();

  constructor(private readonly reading: Reading) {}

  /** Loads the tilesets of a map or template. */
  async open(entries: readonly Fields[], file: LevelFile): Promise<FindTile> {
    const ranges = await Promise.all(
      entries.map(async (entry) => ({
        first: entry.count('firstgid', 1),
        tileset: await this.load(entry, file),
      })),
    );
    ranges.sort((a, b) => a.first - b.first);
    const { plain: stray } = await this.read(new Fields({}, file.root.where), file);

    return (gid, where) => {
      const id = withoutFlips(gid);
      const range = ranges.findLast(({ first }) => first <= id);
      if (range) return range.tileset.listed.get(id - range.first) ?? range.tileset.plain;
      this.reading.warnings.add(
        `${where}: it uses tiles that belong to no tileset; they count as plain boxes`,
      );
      return stray;
    };
  }

  private async load(entry: Fields, owner: LevelFile): Promise<Tileset> {
    const path = entry.text('source');
    // A path that starts with a colon is built into the editor, and has no collision.
    if (path === '' || path.startsWith(':'))
      return this.read(entry.at(`tileset ${show(entry.text('name'))}`), owner);

    const file = await this.reading.files.companion(path, owner, entry.where);
    const { root } = file;
    const type = root.word('type');
    if (type ? type !== 'tileset' : !['tilewidth', 'tiles', 'image'].some((key) => root.has(key))) {
      fail(root.where, `${entry.where} needs it as a tileset, but it is none`);
    }
    if (!this.external.has(file)) this.external.set(file, this.read(root, file));
    return this.external.get(file)!;
  }

  private async read(tileset: Fields, file: LevelFile): Promise<Tileset> {
    const { classes } = this.reading;
    const plain = {
      label: classes.label('', ''),
      ownProperties: inherit(),
      tileset: tileset.text('name'),
      drawing: readDrawing(tileset),
      width: tileset.number('tilewidth', 0),
      height: tileset.number('tileheight', 0),
      shapes: [],
      where: tileset.where,
    };
    const listed = new Map<number, TileDefinition>();
    for (const entry of listTiles(tileset)) {
      const id = entry.count('id');
      const tile = entry.at(`tile ${id}`);
      const group = tile.record('objectgroup');
      // Before 1.1, a tile's properties could be set on its collision group.
      const ownProperties = inherit(classes.properties(tile), classes.properties(group));
      // In a collection of images, the tileset's size is only that of the largest.
      const size = (side: 'width' | 'height') =>
        tile.has('image') ? tile.number(side, 0) || tile.number(`image${side}`, 0) : plain[side];
      listed.set(id, {
        ...plain,
        label: classes.label('', classOf(tile), ownProperties),
        ownProperties,
        width: size('width'),
        height: size('height'),
        shapes: await this.readShapes(group, file, projectionOf(tileset, size('height'))),
        where: tile.where,
      });
    }
    return { listed, plain };
  }

  private async readShapes(group: Fields, file: LevelFile, projection: Transform): Promise<TileShape[]> {
    const shapes: TileShape[] = [];
    for (const listed of group.records('objects')) {
      const object = await resolveObject(listed, file, this.reading);
      const { figure, x, y, degrees, name, className, properties } = object;
      if (object.gid || object.template?.gid) {
        this.reading.warnings.add(`${object.where}: a tile cannot be a collision shape, so it is left out`);
      } else if (figure.kind !== 'text') {
        const label = this.reading.classes.label(name, className, ...properties);
        const anchor = apply(projection, x, y);
        const transform = compose(rigid(anchor.x, anchor.y, degrees), { ...projection, x: 0, y: 0 });
        shapes.push({ figure, transform, label });
      }
    }
    return shapes;
  }
}

/** Where a tileset has an isometric grid, shapes are drawn on one cell of it, at the bottom left of the image. */
function projectionOf(tileset: Fields, imageHeight: number): Transform {
  const grid = tileset.record('grid');
  if (grid.word('orientation') !== 'isometric') return IDENTITY;
  const side = (key: string) => grid.number(key, 0) || tileset.positive(`tile${key}`);
  return { ...isometricProjection(side('width'), side('height'), 1), y: imageHeight - side('height') };
}

function readDrawing(tileset: Fields): Drawing {
  const offset = tileset.record('tileoffset');
  const word = tileset.word('objectalignment');
  const alignment = word === 'unspecified' ? '' : word;
  if (!/^(center|(top|bottom)?(left|right)?)$/.test(alignment)) {
    tileset.refuse('objectalignment', 'a side, a corner such as "topleft", or "center"');
  }
  const fraction = (start: string, end: string) =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return {
    offsetX: offset.number('x', 0),
    offsetY: offset.number('y', 0),
    anchor: alignment ? { x: fraction('left', 'right'), y: fraction('top', 'bottom') } : undefined,
    fillsGrid: tileset.word('tilerendersize') === 'grid',
    keepsAspect: tileset.word('fillmode') === 'preserve-aspect-fit',
  };
}

/** JSON before 1.2 keeps tiles, their properties and the types of those in three objects, keyed by id. */
function listTiles(tileset: Fields): Fields[] {
  if (!isRecord(tileset.values.tiles ?? {})) return tileset.records('tiles');
  const [tiles, properties, types] = ['tiles', 'tileproperties', 'tilepropertytypes'].map((key) =>
    tileset.record(key),
  );
  return Object.keys({ ...tiles.values, ...properties.values }).map((id) => {
    const old = { properties: properties.values[id], propertytypes: types.values[id] };
    return new Fields({ ...old, ...tiles.record(id).values, id }, tileset.where);
  });
}

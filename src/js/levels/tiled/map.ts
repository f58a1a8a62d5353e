// Reads a Tiled map: its layers, through their groups, and the cells of its tile layers.
import type { Vec } from 'carom';
import { show } from '../../base/errors';
import { checkNesting, fail } from '../errors';
import type { Fields } from '../fields';
import type { LevelFile } from '../files';
import { collectIds, extentOf, type Area } from '../grid';
import type { CellType, Cells, Entry, Layer, MapContents } from '../model';
import { makeTileLayer } from '../placing';
import type { Label } from '../types';
import { mergeChunks } from './chunks';
import type { Classes } from './classes';
import { decodeCells } from './encodings';
import { ObjectReader } from './objects';
import { boundsOf, readOrientation } from './orientation';
import type { Reading } from './templates';
import { describeTile, piecesInCell, tidyGid } from './tiles';
import type { Tilesets } from './tilesets';

/** What the maps of a world share. */
interface Shared {
  reading: Reading;
  tilesets: Tilesets;
  spend: (area: Area, where: string) => void;
}

/** `origin` is where the map lies in its world. */
export async function readMap(
  file: LevelFile,
  origin: Vec,
  { reading, tilesets, spend }: Shared,
): Promise<MapContents> {
  const map = file.root;
  checkMap(map);
  const orientation = readOrientation(map);
  const { tileWidth, tileHeight, layout } = orientation;
  const isInfinite = map.flag('infinite', false);
  const leaves = listLayers(map, map, reading.classes, { ...TOP, x: origin.x, y: origin.y });
  for (const { blocks } of leaves) blocks?.forEach(({ area, holder }) => spend(area, holder.where));

  const findTile = await tilesets.open(map.records('tilesets'), file);
  const objects = new ObjectReader(file, orientation, findTile, tilesets, reading);
  const knownTypes = new Map<number, CellType>();
  function typeOf(gid: number, where: string): CellType {
    if (!knownTypes.has(gid)) {
      const tile = findTile(gid, where);
      const pieces = piecesInCell(tile, gid, orientation, where, reading.warnings);
      knownTypes.set(gid, { tile: describeTile(tile, gid), pieces });
    }
    return knownTypes.get(gid)!;
  }

  const entries: Entry[] = [];
  const tileLayers: Cells[] = [];
  for (const { fields, layer, blocks } of leaves) {
    if (!blocks) {
      for (const object of fields.records('objects')) entries.push(await objects.read(object, layer));
      continue;
    }
    const chunks = blocks.map(({ area, holder }) =>
      Object.assign(area, { cells: decodeCells(holder, fields, area) }),
    );
    const grids = mergeChunks(chunks.filter(({ cells }) => cells.length > 0));
    const gids = collectIds(grids, layer.where, (gid) => tidyGid(gid, orientation));
    const types = new Map(gids.map((gid) => [gid, typeOf(gid, layer.where)]));
    const entry = makeTileLayer({ layer, tileWidth, tileHeight, grids, types, layout, isInfinite });
    entries.push(entry);
    tileLayers.push(entry);
  }
  const { left, top, right, bottom } = boundsOf(areaOf(map, isInfinite ? tileLayers : []), orientation);
  return {
    label: readLabel(map, reading.classes),
    bounds: {
      left: origin.x + left,
      top: origin.y + top,
      right: origin.x + right,
      bottom: origin.y + bottom,
    },
    layers: leaves.map(({ layer }) => layer),
    entries,
    where: map.where,
  };
}

function checkMap(map: Fields): void {
  if (map.has('levels') || map.has('layerInstances')) fail(map.where, 'it is an LDtk file; use loadLDtk');
  const type = map.word('type') || 'map';
  if (type !== 'map') fail(map.where, `it is no Tiled map, but a ${show(type)} file`);
  if (!map.has('layers')) fail(map.where, 'it has no layers, so it is no Tiled map');
}

export function readLabel(owner: Fields, classes: Classes): Label {
  return classes.label(owner.text('name'), owner.text('class'), classes.properties(owner));
}

/** Cells that are stored in one piece: a whole layer, or a chunk. */
interface Block {
  area: Area;
  holder: Fields;
}

/** An object layer, or with `blocks` a tile layer. */
interface Leaf {
  fields: Fields;
  layer: Layer;
  blocks?: Block[];
}

type Group = Omit<Layer, 'where' | 'hasParallax'> & { parallaxX: number; parallaxY: number };

const TOP: Group = { labels: [], x: 0, y: 0, visible: true, parallaxX: 1, parallaxY: 1 };

function listLayers(parent: Fields, map: Fields, classes: Classes, outer: Group): Leaf[] {
  checkNesting(parent.where, outer.labels.length);
  return parent.records('layers').flatMap((listed): Leaf[] => {
    const type = listed.word('type');
    const fields = listed.at(`${type === 'group' ? 'group' : 'layer'} ${show(listed.text('name'))}`);
    if (type === '') fields.refuse('type', 'the kind of layer');
    if (type !== 'group' && type !== 'tilelayer' && type !== 'objectgroup') return [];
    const inner = {
      labels: [readLabel(fields, classes), ...outer.labels],
      x: outer.x + fields.number('offsetx', 0),
      y: outer.y + fields.number('offsety', 0),
      visible: outer.visible && fields.flag('visible', true),
      parallaxX: outer.parallaxX * fields.number('parallaxx', 1),
      parallaxY: outer.parallaxY * fields.number('parallaxy', 1),
    };
    if (type === 'group') return listLayers(fields, map, classes, inner);
    const layer = {
      ...inner,
      where: fields.where,
      hasParallax: inner.parallaxX !== 1 || inner.parallaxY !== 1,
    };
    return [{ fields, layer, blocks: type === 'tilelayer' ? listBlocks(fields, map) : undefined }];
  });
}

function listBlocks(layer: Fields, map: Fields): Block[] {
  const block = (holder: Fields, column: number, row: number, size: Fields): Block => ({
    holder,
    area: {
      firstColumn: layer.integer('x', 0) + column,
      firstRow: layer.integer('y', 0) + row,
      columns: (holder.has('width') ? holder : size).count('width'),
      rows: (holder.has('height') ? holder : size).count('height'),
    },
  });
  const { data } = layer.values;
  const hasData = typeof data === 'string' ? /\S/.test(data) : layer.array('data').length > 0;
  if (hasData || !(layer.has('chunks') || map.flag('infinite', false))) {
    return [block(layer, layer.integer('startx', 0), layer.integer('starty', 0), map)];
  }
  return layer.records('chunks').map((listed) => {
    const [column, row] = [listed.integer('x', 0), listed.integer('y', 0)];
    const chunk = listed.at(`chunk at ${column}, ${row}`);
    return block(chunk, column, row, chunk);
  });
}

/** The extent of the chunks, or else the size that the map states. */
function areaOf(map: Fields, chunked: readonly Cells[]): Area {
  const grids = chunked.flatMap(({ grids }) => grids);
  if (grids.length > 0) return extentOf(grids);
  return { firstColumn: 0, firstRow: 0, columns: map.number('width', 0), rows: map.number('height', 0) };
}

// Reads the layers of one LDtk level.
import { point, rect, type Vec } from 'carom';
import { show } from '../../base/errors';
import { within } from '../errors';
import { Fields } from '../fields';
import { cellBudget, cellsFromList, collectIds, type Area } from '../grid';
import type { CellType, Entry, Layer, ObjectEntry, TileLayerEntry } from '../model';
import { atOrigin, makeTileLayer, placePieces } from '../placing';
import { listStamps, readPicture, Tileset } from './pictures';
import { byKey, makeLabel, readFields, readPair } from './records';

export class LayerReader {
  private readonly definitions: Map<string, Fields>;
  private readonly tilesets: Map<string, Tileset>;
  private readonly spend = cellBudget();

  constructor(defs: Fields) {
    this.definitions = byKey(defs.records('layers'), 'uid');
    this.tilesets = new Map(
      defs.records('tilesets').map((tileset) => [tileset.text('uid'), new Tileset(tileset)]),
    );
  }

  /** `origin` is where the level lies. Its pictures come after its IntGrids. */
  read(level: Fields, origin: Vec): { layers: Layer[]; entries: Entry[] } {
    const layers: Layer[] = [];
    const entries: Entry[] = [];
    const pictures: TileLayerEntry[] = [];
    for (const instance of level.records('layerInstances')) {
      const name = instance.text('__identifier');
      const fields = instance.at(`layer ${show(name)}`);
      const type = fields.word('__type') || fields.refuse('__type', 'the kind of layer');
      const definition = this.definitions.get(fields.text('layerDefUid')) ?? new Fields({}, fields.where);
      const layer = {
        labels: [makeLabel(name)],
        where: fields.where,
        x: origin.x + fields.number('__pxTotalOffsetX', fields.number('pxOffsetX', 0)),
        y: origin.y + fields.number('__pxTotalOffsetY', fields.number('pxOffsetY', 0)),
        visible: fields.flag('visible', true),
        hasParallax: ['parallaxFactorX', 'parallaxFactorY'].some((key) => definition.number(key, 0) !== 0),
      };
      layers.push(layer);
      for (const entity of fields.records('entityInstances')) entries.push(readEntity(entity, layer));
      if (type === 'intgrid') entries.push(readIntGrid(fields, definition, this.areaOf(fields), layer));

      const tileset =
        this.tilesets.get(fields.text('__tilesetDefUid')) ?? new Tileset(new Fields({}, fields.where));
      const stamps = listStamps(fields, tileset);
      if (stamps.length === 0) continue;
      // The tiles that an IntGrid's own rules draw are a layer apart, so that choosing the grid leaves them out.
      const labels = type === 'intgrid' ? [makeLabel(`${name} tiles`)] : layer.labels;
      const picture = { ...layer, labels, isPicture: true };
      layers.push(picture);
      pictures.push(readPicture(fields, stamps, tileset, this.areaOf(fields), picture));
    }
    return { layers, entries: [...entries, ...pictures] };
  }

  private areaOf(layer: Fields): Area {
    const area = { firstColumn: 0, firstRow: 0, columns: layer.count('__cWid'), rows: layer.count('__cHei') };
    this.spend(area, layer.where);
    return area;
  }
}

function readIntGrid(fields: Fields, definition: Fields, area: Area, layer: Layer): TileLayerEntry {
  const isOld = !fields.has('intGridCsv') && fields.has('intGrid');
  const cells = isOld
    ? readOldCells(fields, area)
    : cellsFromList(fields.array('intGridCsv'), area, fields.where);
  const grids = cells.length > 0 ? [{ ...area, cells }] : [];

  const groups = byKey(definition.records('intGridValuesGroups'), 'uid');
  const values = new Map(
    definition.records('intGridValues').map((one, i) => [one.number('value', i + 1), one]),
  );
  const types = new Map<number, CellType>();
  for (const value of collectIds(grids, fields.where)) {
    const name = values.get(value)?.text('identifier') ?? '';
    const group = groups.get(values.get(value)?.text('groupUid') ?? '')?.text('identifier');
    const label = makeLabel(name, { class: name, tags: group ? [group] : [] });
    types.set(value, { tile: { ...label, value, tileset: '', hasShapes: false }, pieces: [] });
  }
  const size = fields.positive('__gridSize');
  return makeTileLayer({ layer, tileWidth: size, tileHeight: size, grids, types });
}

/** Before 0.8 only the filled cells were listed, and values started at 0. */
function readOldCells(fields: Fields, { columns, rows }: Area): Uint32Array {
  const cells = new Uint32Array(columns * rows);
  for (const cell of fields.records('intGrid')) {
    const index = cell.count('coordId');
    if (index >= cells.length) cell.refuse('coordId', `less than ${cells.length}`);
    cells[index] = cell.count('v') + 1;
  }
  return cells;
}

function readEntity(instance: Fields, layer: Layer): ObjectEntry {
  const name = instance.text('__identifier');
  const fields = instance.at(`entity ${show(name)}`);
  const [pivotX, pivotY] = readPair(fields, '__pivot', [0, 0]);
  const [px, py] = readPair(fields, 'px');
  const [width, height] = [fields.number('width', 0), fields.number('height', 0)];
  const frame = { x: layer.x + px, y: layer.y + py, angle: 0 };
  const shape = within(fields.where, () =>
    width > 0 && height > 0 ? rect(0 - pivotX * width, 0 - pivotY * height, width, height) : point(),
  );
  const pieces = [{ placed: atOrigin(shape) }];
  const tags = fields.array('__tags').filter((tag) => typeof tag === 'string');
  const source = {
    ...makeLabel(name, { class: name, tags, properties: readFields(fields) }),
    id: fields.text('iid'),
    kind: 'entity' as const,
    layer: layer.labels[0].name,
    placed: placePieces(pieces, frame),
    x: frame.x,
    y: frame.y,
    width,
    height,
    visible: layer.visible,
  };
  return { source, layer, frame, pieces };
}

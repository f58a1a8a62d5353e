// Reads one level of an LDtk project.
import { point, rect } from 'carom';
import { fail, failArgument, show, within } from './errors.js';
import { Fields, toNumber } from './fields.js';
import { checkLoadOptions, Files } from './files.js';
import { cellBudget, cellsFromList, collectIds, type Area } from './grid.js';
import { parseJson } from './json.js';
import { makeLevel } from './level.js';
import type { CellType, Entry, Layer, ObjectEntry, TileLayerEntry } from './model.js';
import { atOrigin, makeTileLayer, placePieces } from './placing.js';
import { fold, makeProperties } from './properties.js';
import type { Label, LDtkLevel, LDtkOptions, PropertyValue, Source } from './types.js';

/** Loads a level from an `.ldtk` project, or a lone `.ldtkl` file. Its coordinates start at its own top left. */
export async function loadLDtk(source: Source, options: LDtkOptions = {}): Promise<LDtkLevel> {
  checkLoadOptions(options, ['level']);
  const files = new Files(options, (text, where) =>
    text[0] === '<'
      ? fail(where, 'it is XML, not LDtk; for a Tiled map use loadTiled')
      : parseJson(text, where),
  );
  const project = await files.main(source, 'the LDtk project');
  const listed = listLevels(project.root);
  const levelNames = listed.map(({ name }) => name);
  const { name, fields, place } = chooseLevel(listed, options.level);

  const path = fields.has('layerInstances') ? '' : fields.text('externalRelPath');
  const level = path ? (await files.companion(path, project, fields.where)).root : fields;
  if (!level.has('layerInstances')) level.refuse('layerInstances', "the level's layers");

  const warnings = [];
  if (options.level === undefined && listed.length > 1) {
    const cure = 'choose with the `level` option';
    warnings.push(`${project.root.where}: loaded only ${show(name)} of ${listed.length} levels; ${cure}`);
  }
  const contents = {
    ...readLayers(level, project.root.record('defs')),
    label: makeLabel(name, { properties: readFields(level) }),
    bounds: { left: 0, top: 0, right: level.number('pxWid', 0), bottom: level.number('pxHei', 0) },
    warnings,
  };
  return { ...makeLevel(contents), ...place, levelNames };
}

interface ListedLevel {
  name: string;
  fields: Fields;
  place: Pick<LDtkLevel, 'worldX' | 'worldY' | 'worldDepth' | 'worldName'>;
}

function listLevels(root: Fields): ListedLevel[] {
  if (root.has('tilesets') || root.has('orientation')) fail(root.where, 'it is a Tiled file; use loadTiled');
  const worlds = root.has('layerInstances')
    ? [new Fields({ levels: [root.values] }, root.where)]
    : [root, ...root.records('worlds')];
  const listed = worlds.flatMap((world) => {
    // In a linear layout no position is stored: each level follows the one before.
    const layout = world.word('worldLayout');
    let [nextX, nextY] = [0, 0];
    return world.records('levels').map((level) => {
      const name = level.text('identifier');
      const fields = level.at(`level ${show(name)}`);
      const isLinear = layout.startsWith('linear');
      const place = {
        worldX: isLinear ? nextX : fields.number('worldX', 0),
        worldY: isLinear ? nextY : fields.number('worldY', 0),
        worldDepth: fields.number('worldDepth', 0),
        worldName: world.text('identifier'),
      };
      if (layout === 'linearhorizontal') nextX += fields.number('pxWid', 0);
      if (layout === 'linearvertical') nextY += fields.number('pxHei', 0);
      return { name, fields, place };
    });
  });
  if (listed.length === 0) fail(root.where, 'it has no levels, so it is no LDtk project');
  return listed;
}

function chooseLevel(listed: readonly ListedLevel[], wanted: unknown = 0): ListedLevel {
  let found: ListedLevel | undefined;
  if (typeof wanted === 'number') found = listed[wanted];
  if (typeof wanted === 'string') {
    found =
      listed.find(({ name, fields }) => name === wanted || fields.text('iid') === wanted) ??
      listed.find(({ name }) => fold(name) === fold(wanted));
  }
  if (found) return found;
  const names = listed.map(({ name }) => show(name)).join(', ');
  return failArgument('options.level', wanted, `an index from 0 to ${listed.length - 1}, or one of ${names}`);
}

function makeLabel(name: string, more?: Partial<Label>): Label {
  return { name, class: '', tags: [], properties: makeProperties([]), ...more };
}

function readFields(owner: Fields): Label['properties'] {
  return makeProperties(
    owner
      .records('fieldInstances')
      .map((field) => [field.text('__identifier'), (field.values.__value ?? null) as PropertyValue]),
  );
}

function byKey(records: readonly Fields[], key: string): Map<string, Fields> {
  return new Map(records.map((record) => [record.text(key), record]));
}

function readLayers(level: Fields, defs: Fields): { layers: Layer[]; entries: Entry[] } {
  const definitions = byKey(defs.records('layers'), 'uid');
  const spend = cellBudget();
  const layers: Layer[] = [];
  const entries = level.records('layerInstances').flatMap((instance): Entry[] => {
    const name = instance.text('__identifier');
    const fields = instance.at(`layer ${show(name)}`);
    const type = fields.word('__type');
    if (type === '') fields.refuse('__type', 'the kind of layer');
    if (type !== 'intgrid' && type !== 'entities') return [];

    const definition = definitions.get(fields.text('layerDefUid')) ?? new Fields({}, fields.where);
    const layer = {
      labels: [makeLabel(name)],
      where: fields.where,
      x: fields.number('__pxTotalOffsetX', fields.number('pxOffsetX', 0)),
      y: fields.number('__pxTotalOffsetY', fields.number('pxOffsetY', 0)),
      visible: fields.flag('visible', true),
      hasParallax: ['parallaxFactorX', 'parallaxFactorY'].some((key) => definition.number(key, 0) !== 0),
    };
    layers.push(layer);
    if (type === 'entities') return fields.records('entityInstances').map((one) => readEntity(one, layer));

    const area = {
      firstColumn: 0,
      firstRow: 0,
      columns: fields.count('__cWid'),
      rows: fields.count('__cHei'),
    };
    spend(area, fields.where);
    return [readIntGrid(fields, definition, area, layer)];
  });
  return { layers, entries };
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

function readPair(fields: Fields, key: string, fallback?: number[]): number[] {
  const pair = fields.has(key) ? fields.array(key).map(toNumber) : fallback;
  return pair?.length === 2 && pair.every(Number.isFinite) ? pair : fields.refuse(key, 'two numbers');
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

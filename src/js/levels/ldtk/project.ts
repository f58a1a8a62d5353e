// Finds the levels of an LDtk project, and where they lie in their worlds.
import { flag } from '../../base/checks';
import { reject, show } from '../../base/errors';
import { fail } from '../errors';
import { Fields } from '../fields';
import { checkLoadOptions, Files } from '../files';
import { parseJson } from '../json';
import { makeLevel } from '../level';
import type { MapContents } from '../model';
import { fold } from '../properties';
import type { LDtkLevel, LDtkOptions, Source } from '../types';
import { LayerReader } from './layers';
import { makeLabel, readFields } from './records';

/**
 * Loads a level from an `.ldtk` project, or a lone `.ldtkl` file. Its coordinates start at its own top left, unless
 * it is joined with its neighbours.
 */
export async function loadLDtk(source: Source, options: LDtkOptions = {}): Promise<LDtkLevel> {
  checkLoadOptions(options, ['level', 'join']);
  const { join = false } = options;
  flag(join, 'options.join');
  const files = new Files(options, (text, where) =>
    text[0] === '<'
      ? fail(where, 'it is XML, not LDtk; for a Tiled map use loadTiled')
      : parseJson(text, where),
  );
  const project = await files.main(source, 'the LDtk project');
  const listed = listLevels(project.root);
  const chosen = chooseLevel(listed, options.level);
  const isBeside = ({ world, place }: ListedLevel) =>
    world === chosen.world && place.worldDepth === chosen.place.worldDepth;
  const wanted = join ? listed.filter(isBeside) : [chosen];

  async function open({ fields }: ListedLevel): Promise<Fields> {
    const path = fields.has('layerInstances') ? '' : fields.text('externalRelPath');
    const level = path ? (await files.companion(path, project, fields.where)).root : fields;
    return level.has('layerInstances') ? level : level.refuse('layerInstances', "the level's layers");
  }
  const reader = new LayerReader(project.root.record('defs'));
  const maps = (await Promise.all(wanted.map(open))).map((level, i): MapContents => {
    const { name, place } = wanted[i];
    const [x, y] = join ? [place.worldX, place.worldY] : [0, 0];
    return {
      ...reader.read(level, { x, y }),
      label: makeLabel(name, { properties: readFields(level) }),
      bounds: { left: x, top: y, right: x + level.number('pxWid', 0), bottom: y + level.number('pxHei', 0) },
      where: level.where,
    };
  });

  const warnings = [];
  if (options.level === undefined && wanted.length < listed.length) {
    const loaded = join
      ? `the ${wanted.length} at the depth and in the world of ${show(chosen.name)},`
      : show(chosen.name);
    warnings.push(
      `${project.root.where}: loaded only ${loaded} of ${listed.length} levels; choose with the \`level\` option`,
    );
  }
  return {
    ...makeLevel(maps[wanted.indexOf(chosen)].label, maps, warnings),
    ...chosen.place,
    ...(join && { worldX: 0, worldY: 0 }),
    levelNames: listed.map(({ name }) => name),
  };
}

interface ListedLevel {
  name: string;
  fields: Fields;
  world: Fields;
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
      return { name, fields, world, place };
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
  return reject('options.level', wanted, `an index from 0 to ${listed.length - 1}, or one of ${names}`);
}

// Loads a Tiled map, or all the maps of a world.
import { reject } from '../../base/errors';
import { checkLoadOptions, Files } from '../files';
import { cellBudget } from '../grid';
import { parseJson } from '../json';
import { makeLevel } from '../level';
import type { MapContents } from '../model';
import type { Level, Source, TiledOptions } from '../types';
import { Classes } from './classes';
import { readLabel, readMap } from './map';
import { Tilesets } from './tilesets';
import { isWorld, listMaps } from './world';
import { parseTiledXml } from './xml';

/** Loads a map, from XML or JSON. The maps of a `.world` file become one level, in the world's coordinates. */
export async function loadTiled(source: Source, options: TiledOptions = {}): Promise<Level> {
  checkLoadOptions(options, ['project', 'fileNames']);
  const { project = '', fileNames } = options;
  if (typeof project !== 'string') reject('options.project', project, 'the path of a .tiled-project file');
  if (
    fileNames !== undefined &&
    !(Array.isArray(fileNames) && fileNames.every((name) => typeof name === 'string'))
  ) {
    reject('options.fileNames', fileNames, 'a list of strings');
  }
  const files = new Files(options, (text, where) =>
    (text[0] === '<' ? parseTiledXml : parseJson)(text, where),
  );
  const file = await files.main(source, 'the map');
  const { root } = file;

  const classes = new Classes(project ? (await files.companion(project, file, root.where)).root : undefined);
  const reading = { files, classes, warnings: new Set<string>() };
  const shared = { reading, tilesets: new Tilesets(reading), spend: cellBudget() };
  const maps: MapContents[] = [];
  if (isWorld(root)) {
    const placed = listMaps(root, fileNames);
    const opened = await Promise.all(placed.map(({ path }) => files.companion(path, file, root.where)));
    for (const [i, place] of placed.entries()) {
      const map = await readMap(opened[i], place, shared);
      maps.push({ ...map, label: { ...map.label, name: place.path } });
    }
  } else {
    maps.push(await readMap(file, { x: 0, y: 0 }, shared));
  }
  return makeLevel(readLabel(root, classes), maps, reading.warnings);
}

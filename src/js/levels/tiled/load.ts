// Loads a Tiled map, or all the maps of a world.
import { failArgument } from '../errors.js';
import { checkLoadOptions, Files } from '../files.js';
import { cellBudget } from '../grid.js';
import { parseJson } from '../json.js';
import { makeLevel } from '../level.js';
import type { MapContents } from '../model.js';
import type { Level, Source, TiledOptions } from '../types.js';
import { Classes } from './classes.js';
import { readLabel, readMap } from './map.js';
import { Tilesets } from './tilesets.js';
import { isWorld, listMaps } from './world.js';
import { parseTiledXml } from './xml.js';

/** Loads a map, from XML or JSON. The maps of a `.world` file become one level, in the world's coordinates. */
export async function loadTiled(source: Source, options: TiledOptions = {}): Promise<Level> {
  checkLoadOptions(options, ['project', 'fileNames']);
  const { project = '', fileNames } = options;
  if (typeof project !== 'string')
    failArgument('options.project', project, 'the path of a .tiled-project file');
  if (
    fileNames !== undefined &&
    !(Array.isArray(fileNames) && fileNames.every((name) => typeof name === 'string'))
  ) {
    failArgument('options.fileNames', fileNames, 'a list of strings');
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

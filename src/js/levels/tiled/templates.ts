// An object as it is once its template has filled in what it leaves out.
import { show } from '../../base/errors';
import { fail } from '../errors';
import { Fields, toNumber } from '../fields';
import type { Files, LevelFile } from '../files';
import { MAX_ID } from '../grid';
import type { Properties } from '../types';
import { classOf, type Classes } from './classes';
import { markerOf, readFigure, type Figure } from './figures';
import { withoutFlips } from './tiles';

/** What is shared by all the files of one map. */
export interface Reading {
  files: Files;
  classes: Classes;
  warnings: Set<string>;
}

export interface ResolvedObject {
  id: number;
  name: string;
  className: string;
  /** Its own, then its template's. */
  properties: Properties[];
  x: number;
  y: number;
  width: number;
  height: number;
  degrees: number;
  visible: boolean;
  figure: Figure;
  text: string;
  /** Its own, against the map's tilesets, and its template's, against the template's tileset. */
  gid: number;
  template?: { file: LevelFile; gid: number };
  where: string;
}

function readGid(object: Fields): number {
  const gid = toNumber(object.values.gid ?? 0);
  if (gid >>> 0 !== gid) object.refuse('gid', `a whole number from 0 to ${MAX_ID}`);
  return withoutFlips(gid) === 0 ? 0 : gid;
}

/** `file` is the map or tileset that holds the object. */
export async function resolveObject(
  listed: Fields,
  file: LevelFile,
  reading: Reading,
): Promise<ResolvedObject> {
  const id = listed.count('id', 0);
  const object = listed.at(
    listed.text('name') ? `object ${id} ${show(listed.text('name'))}` : `object ${id}`,
  );
  const { where } = object;
  const path = object.text('template');
  const template = path ? await reading.files.companion(path, file, where) : undefined;
  if (template && !template.root.has('object'))
    fail(template.root.where, 'it has no object, so it is no template');
  const base = template?.root.record('object') ?? new Fields({}, where);

  const hasOwnSize = !template || (object.number('width', 0) > 0 && object.number('height', 0) > 0);
  const sized = hasOwnSize ? object : base;
  const [width, height] = [sized.number('width', 0), sized.number('height', 0)];
  const drawn = markerOf(object) ? object : base;
  const figure = readFigure(drawn, width, height, where);
  return {
    id,
    name: object.text('name') || base.text('name'),
    className: classOf(object) || classOf(base),
    properties: (template ? [object, base] : [object]).map((owner) => reading.classes.properties(owner)),
    x: object.number('x', 0),
    y: object.number('y', 0),
    width,
    height,
    degrees: object.number('rotation', base.number('rotation', 0)),
    visible: object.flag('visible', base.flag('visible', true)),
    figure,
    text: figure.kind === 'text' ? drawn.record('text').text('text') : '',
    gid: readGid(object),
    template: template && { file: template, gid: readGid(base) },
    where,
  };
}

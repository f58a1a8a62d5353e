// The level that a reader hands back, and how it goes into a world.
import type { World } from 'carom';
import { options as checkOptions } from '../base/checks';
import { reject } from '../base/errors';
import { addBodies, type Plan } from './adding';
import { isRecord } from './errors';
import { convertCells } from './grid';
import type { CellType, Entry, MapContents, Piece, TileLayerEntry } from './model';
import { placeCells, placePieces } from './placing';
import { assignRoles, SELECTORS } from './roles';
import type { Candidate } from './selectors';
import type { AddOptions, Label, Level, LevelPlaced, Role } from './types';

const ROLES: readonly Role[] = ['solid', 'oneWay', 'sensor'];

const isTileLayer = (entry: Entry): entry is TileLayerEntry => 'grids' in entry;

export function makeLevel(label: Label, maps: readonly MapContents[], found: Iterable<string>): Level {
  const entries = maps.flatMap((map) => map.entries);
  const objects = entries.flatMap((entry) => (isTileLayer(entry) ? [] : [entry.source]));
  const warnings = [...found];
  const warn = (warning: string) => void (warnings.includes(warning) || warnings.push(warning));
  return {
    ...label,
    tileLayers: entries.filter(isTileLayer).map(({ source }) => source),
    objects: objects.filter(({ kind }) => kind !== 'text'),
    texts: objects.filter(({ kind }) => kind === 'text'),
    bounds: maps.map(({ bounds }) => bounds).reduce(joinBounds),
    maps: maps.map(({ label, bounds }) => ({ ...label, bounds })),
    warnings,
    addTo(world, options = {}) {
      checkArguments(world, options);
      return addBodies(world, planBodies(maps, options, warn));
    },
  };
}

function joinBounds(a: Level['bounds'], b: Level['bounds']): Level['bounds'] {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

function checkArguments(world: World, options: AddOptions): void {
  if (typeof world?.bodyAt !== 'function') reject('world', world, 'a World');
  checkOptions(options, 'options', [...SELECTORS, 'x', 'y', 'body']);
  for (const key of ['x', 'y'] as const) {
    const value = options[key];
    if (value !== undefined && !Number.isFinite(value)) reject(`options.${key}`, value, 'a finite number');
  }
}

/** One body for each role that a tile layer or object has. The world is not touched yet. */
function planBodies(
  maps: readonly MapContents[],
  options: AddOptions,
  warn: (warning: string) => void,
): Plan[] {
  const partsByEntry = new Map(
    maps.flatMap(({ entries }) => entries.map((entry) => [entry, partsOf(entry)])),
  );
  const candidatesOf = ({ entries }: MapContents) => entries.flatMap((entry) => partsByEntry.get(entry)!);
  const roles = assignRoles(
    maps.map((map) => ({ ...map, candidates: candidatesOf(map) })),
    options,
    warn,
  );
  const { x = 0, y = 0, body } = options;

  return [...partsByEntry].flatMap(([entry, parts]) =>
    ROLES.flatMap((role): Plan[] => {
      const chosen = parts.filter((part) => roles.get(part) === role);
      if (chosen.length === 0) return [];
      const { layer, source } = entry;
      if (layer.hasParallax) {
        warn(`${layer.where}: it has parallax, so its colliders will not stay where it is drawn`);
      }
      const placed = chosen.length === parts.length ? source.placed : placeParts(entry, chosen);
      const more = typeof body === 'function' ? body(source, role) : body;
      if (more !== undefined && !isRecord(more)) {
        reject('options.body', more, 'options for world.add, or a function that returns them');
      }
      const position = { x: placed.x + x, y: placed.y + y, angle: placed.angle };
      const flags = { oneWay: role === 'oneWay', sensor: role === 'sensor' };
      return [[placed.shape, { ...position, ...flags, data: source, ...more }]];
    }),
  );
}

function partsOf(entry: Entry): Candidate[] {
  const split = (whole: Candidate, pieces: readonly Piece[]): Candidate[] =>
    pieces.length === 0
      ? [whole]
      : pieces.map((piece) => {
          const labels = piece.tile ? [piece.tile] : whole.labels;
          return {
            ...whole,
            piece,
            tile: piece.tile ?? whole.tile,
            labels: piece.label ? [piece.label, ...labels] : labels,
          };
        });

  const { layer } = entry;
  if (isTileLayer(entry)) {
    return [...entry.types].flatMap(([id, { tile, pieces }]) =>
      split({ id, kind: 'cell', tile, labels: [tile], layer, entry }, pieces),
    );
  }
  const { source, pieces } = entry;
  if (source.kind === 'text') return [];
  return split({ id: 0, kind: source.kind, tile: source.tile, labels: [source], layer }, pieces);
}

function placeParts(entry: Entry, parts: readonly Candidate[]): LevelPlaced {
  if (!isTileLayer(entry)) {
    return placePieces(
      parts.map(({ piece }) => piece!),
      entry.frame,
    );
  }
  const types = new Map<number, CellType & { pieces: Piece[] }>();
  for (const { id, tile, piece } of parts) {
    if (!types.has(id)) types.set(id, { tile: tile!, pieces: [] });
    if (piece) types.get(id)!.pieces.push(piece);
  }
  const grids = entry.grids.map((grid) => {
    const cells = new Uint32Array(grid.cells.length);
    convertCells(grid.cells, cells, (id) => (types.has(id) ? id : 0));
    return { ...grid, cells };
  });
  return placeCells({ ...entry, grids, types });
}

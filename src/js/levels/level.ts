// The level that a reader hands back, and how it goes into a world.
import type { Body, World } from 'carom';
import { checkOptions, failArgument, isRecord } from './errors.js';
import { convertCells } from './grid.js';
import type { CellType, Entry, Layer, ObjectEntry, Piece, TileLayerEntry } from './model.js';
import { placeCells, placePieces } from './placing.js';
import { assignRoles, SELECTORS } from './roles.js';
import type { Candidate } from './selectors.js';
import type { AddOptions, Label, Level, LevelPlaced, Role } from './types.js';

const ROLES: readonly Role[] = ['solid', 'oneWay', 'sensor'];

interface Contents {
  label: Label;
  bounds: Level['bounds'];
  layers: readonly Layer[];
  entries: readonly Entry[];
  warnings: Iterable<string>;
}

/** A candidate, with a reference to its collider. A full cell has no piece. */
interface Part extends Candidate {
  id: number;
  piece?: Piece;
}

const isTileLayer = (entry: Entry): entry is TileLayerEntry => 'grids' in entry;

export function makeLevel({ label, bounds, layers, entries, warnings: found }: Contents): Level {
  const objects = entries.flatMap((entry) => (isTileLayer(entry) ? [] : [entry.source]));
  const colliders = entries.filter((entry) => isTileLayer(entry) || entry.source.kind !== 'text');
  const warnings = [...found];
  const warn = (warning: string) => void (warnings.includes(warning) || warnings.push(warning));
  return {
    ...label,
    tileLayers: entries.filter(isTileLayer).map(({ source }) => source),
    objects: objects.filter(({ kind }) => kind !== 'text'),
    texts: objects.filter(({ kind }) => kind === 'text'),
    bounds,
    warnings,
    addTo(world, options = {}) {
      checkArguments(world, options);
      return addBodies(world, planBodies(colliders, layers, options, warn));
    },
  };
}

function checkArguments(world: World, options: AddOptions): void {
  if (typeof world?.bodyAt !== 'function') failArgument('world', world, 'a World');
  checkOptions('options', options, [...SELECTORS, 'x', 'y', 'body']);
  for (const key of ['x', 'y'] as const) {
    const value = options[key];
    if (value !== undefined && !Number.isFinite(value))
      failArgument(`options.${key}`, value, 'a finite number');
  }
}

type Plan = Parameters<World['add']>;

/** One body for each role that a tile layer or object has. The world is not touched yet. */
function planBodies(
  entries: readonly Entry[],
  layers: readonly Layer[],
  options: AddOptions,
  warn: (warning: string) => void,
): Plan[] {
  const parts = entries.map(partsOf);
  const roles = assignRoles(parts.flat(), layers, options, warn);
  const { x = 0, y = 0, body } = options;

  return entries.flatMap((entry, i) =>
    ROLES.flatMap((role): Plan[] => {
      const chosen = parts[i].filter((part) => roles.get(part) === role);
      if (chosen.length === 0) return [];
      const { layer, source } = entry;
      if (layer.hasParallax) {
        warn(`${layer.where}: it has parallax, so its colliders will not stay where it is drawn`);
      }
      const placed = chosen.length === parts[i].length ? source.placed : placeParts(entry, chosen);
      const more = typeof body === 'function' ? body(source, role) : body;
      if (more !== undefined && !isRecord(more)) {
        failArgument('options.body', more, 'options for world.add, or a function that returns them');
      }
      const position = { x: placed.x + x, y: placed.y + y, angle: placed.angle };
      const flags = { oneWay: role === 'oneWay', sensor: role === 'sensor' };
      return [[placed.shape, { ...position, ...flags, data: source, ...more }]];
    }),
  );
}

function partsOf(entry: Entry): Part[] {
  const split = (whole: Part, pieces: readonly Piece[]): Part[] =>
    pieces.length === 0
      ? [whole]
      : pieces.map((piece) => ({
          ...whole,
          piece,
          labels: piece.label ? [piece.label, ...whole.labels] : whole.labels,
        }));

  const { layer } = entry;
  if (isTileLayer(entry)) {
    return [...entry.types].flatMap(([id, { tile, pieces }]) =>
      split({ id, kind: 'cell', tile, labels: [tile], layer }, pieces),
    );
  }
  const { source, pieces } = entry;
  return split({ id: 0, kind: source.kind, tile: source.tile, labels: [source], layer }, pieces);
}

function placeParts(entry: TileLayerEntry | ObjectEntry, parts: readonly Part[]): LevelPlaced {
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

/** Adds all of them or none. Removing them again would not do: that too changes the world's hash. */
function addBodies(world: World, plans: readonly Plan[]): Body[] {
  const before = world.save({ light: true });
  try {
    return plans.map((plan) => world.add(...plan));
  } catch (error) {
    world.restore(before);
    throw error;
  }
}

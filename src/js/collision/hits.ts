// Reads hits and contacts from the core, into new objects or into the caller's own.
import type { Body } from '../world/body';
import { object } from '../base/checks';
import { OUT, double, f64, int, readVec, u8 } from '../wasm/core';
import { reject } from '../base/errors';
import type { BodyHit, Contact, Hit, Tile, Vec } from '../types';

const HIT_SIZE = 64;

type Bodies = readonly (Body | undefined)[];

/** The tile object of each `out`, kept while its hits have no tile. */
const spareTiles = new WeakMap<object, Tile>();

function refuseOut(out: object): never {
  reject('out', out, 'writable, as must the objects in it; {} will do');
}

export function checkOut(out: object | undefined): void {
  if (out !== undefined) object(out, 'out');
}

/** A miss refuses a frozen `out` too. Trying a write is faster than `Object.isFrozen`. */
function miss(out: { normal?: Vec } | undefined): null {
  if (!out) return null;
  const { normal } = out;
  try {
    if (normal) out.normal = normal;
    else if (Object.isFrozen(out)) refuseOut(out);
  } catch {
    refuseOut(out);
  }
  return null;
}

/** Fills `vec` if it is an object other than `taken`, and otherwise makes one. */
function refill(vec: Vec | undefined, address: number, taken?: Vec): Vec {
  if (typeof vec !== 'object' || !vec || vec === taken) return readVec(address);
  vec.x = double(address);
  vec.y = double(address + 8);
  return vec;
}

/** Reads the carom_contact at OUT. */
export function foundContact(out: Partial<Contact> | undefined): Contact | null {
  const depth = f64[(OUT >> 3) + 4];
  if (!(depth > 0)) return miss(out);
  if (!out) return { normal: readVec(OUT), depth, point: readVec(OUT + 16) };
  try {
    out.depth = depth;
    out.normal = refill(out.normal, OUT);
    out.point = refill(out.point, OUT + 16, out.normal);
  } catch {
    refuseOut(out);
  }
  return out as Contact;
}

function readTile(address: number, tile: Tile = { column: 0, row: 0, id: 0 }): Tile {
  tile.column = int(address + 48);
  tile.row = int(address + 52);
  tile.id = int(address + 56) >>> 0;
  return tile;
}

function readHit(address: number, bodies?: Bodies): Hit {
  const hit: Hit = {
    time: double(address),
    point: readVec(address + 8),
    normal: readVec(address + 24),
    inside: u8[address + 61] > 0,
  };
  if (bodies) hit.body = bodies[int(address + 40)];
  if (int(address + 56)) hit.tile = readTile(address);
  return hit;
}

/** Reads the carom_hit_list at `address`. */
export function readHits(address: number, bodies: Bodies): BodyHit[] {
  const hits = new Array<BodyHit>(int(address + 4));
  for (let i = 0; i < hits.length; i++) hits[i] = readHit(int(address) + HIT_SIZE * i, bodies) as BodyHit;
  return hits;
}

/** Reads the carom_hit at OUT. */
export function foundHit(out: Partial<Hit> | undefined, bodies?: Bodies): Hit | null {
  if (!u8[OUT + 60]) return miss(out);
  if (!out) return readHit(OUT, bodies);
  try {
    out.time = double(OUT);
    out.point = refill(out.point, OUT + 8);
    out.normal = refill(out.normal, OUT + 24, out.point);
    out.inside = u8[OUT + 61] > 0;
    if (bodies || out.body) out.body = bodies?.[int(OUT + 40)];
    if (int(OUT + 56)) {
      const spare = spareTiles.get(out);
      out.tile = readTile(OUT, spare);
      if (!spare) spareTiles.set(out, out.tile);
    } else if (out.tile) {
      out.tile = undefined;
    }
  } catch {
    refuseOut(out);
  }
  return out as Hit;
}

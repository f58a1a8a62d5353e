// Reads hits and contacts from the core, into new objects or into the caller's own.
import { object } from '../base/checks';
import { reject } from '../base/errors';
import type { BodyContact, BodyHit, Contact, Hit, Tile, Vec } from '../types';
import { OUT, f64 } from '../wasm/core';
import {
  carom_contact,
  carom_hit,
  carom_hit_list,
  carom_tile,
  carom_touch,
  carom_vec,
  sizeof,
} from '../wasm/layout';
import { bool, double, int, readList, readVec } from '../wasm/values';
import type { AnyBody } from '../world/body';

type Bodies = readonly (AnyBody | undefined)[];

/** The tile object of each `out`, kept for reuse even while its `tile` is undefined. */
const spareTiles = new WeakMap<object, Tile>();

function refuseOut(out: object): never {
  reject('out', out, 'writable, as must the objects in it; {} will do');
}

export function checkOut(out: object | undefined): void {
  if (out !== undefined) object(out, 'out');
}

/** Gives null, but throws for a frozen `out` as a hit would. Trying a write is faster than `Object.isFrozen`. */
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

/** Fills `vec`, or makes a new one if that is missing or is `taken`, the object that another field has just used. */
function refill(vec: Vec | undefined, address: number, taken?: Vec): Vec {
  if (typeof vec !== 'object' || !vec || vec === taken) return readVec(address);
  vec.x = double(address + carom_vec.x);
  vec.y = double(address + carom_vec.y);
  return vec;
}

/** Reads the carom_contact at OUT. */
export function foundContact(out: Partial<Contact> | undefined): Contact | null {
  const depth = f64[(OUT + carom_contact.depth) >> 3];
  if (!(depth > 0)) return miss(out);
  if (!out)
    return { normal: readVec(OUT + carom_contact.normal), depth, point: readVec(OUT + carom_contact.point) };
  try {
    out.depth = depth;
    out.normal = refill(out.normal, OUT + carom_contact.normal);
    out.point = refill(out.point, OUT + carom_contact.point, out.normal);
  } catch {
    refuseOut(out);
  }
  return out as Contact;
}

function readTile(address: number, tile: Tile = { column: 0, row: 0, id: 0 }): Tile {
  tile.column = int(address + carom_tile.column);
  tile.row = int(address + carom_tile.row);
  tile.id = int(address + carom_tile.id) >>> 0;
  return tile;
}

/** Gives `found` the carom_tile and the part at these addresses, if there are any. */
export function addTileAndPart<T extends Pick<Hit, 'tile' | 'part'>>(
  found: T,
  tile: number,
  part: number,
): T {
  if (int(tile + carom_tile.id)) found.tile = readTile(tile);
  if (int(part) >= 0) found.part = int(part);
  return found;
}

/** Reads the carom_touch_list at OUT. */
export function readContacts(bodies: Bodies): BodyContact<AnyBody>[] {
  return readList(sizeof.carom_touch, (at) => {
    const contact: BodyContact<AnyBody> = {
      body: bodies[int(at + carom_touch.body)] as AnyBody,
      point: readVec(at + carom_touch.point),
      normal: readVec(at + carom_touch.normal),
    };
    return addTileAndPart(contact, at + carom_touch.tile, at + carom_touch.part);
  });
}

function readHit(address: number, bodies?: Bodies): Hit {
  const time = double(address + carom_hit.time);
  const point = readVec(address + carom_hit.point);
  const normal = readVec(address + carom_hit.normal);
  const inside = bool(address + carom_hit.inside);
  // A property that is added later takes a second allocation.
  const hit: Hit = bodies
    ? { time, point, normal, inside, body: bodies[int(address + carom_hit.body)] }
    : { time, point, normal, inside };
  return addTileAndPart(hit, address + carom_hit.tile, address + carom_hit.part);
}

/** Reads the carom_hit_list at `address`. */
export function readHits(address: number, bodies: Bodies): BodyHit<AnyBody>[] {
  const hits = new Array<BodyHit<AnyBody>>(int(address + carom_hit_list.count));
  const items = int(address + carom_hit_list.items);
  for (let i = 0; i < hits.length; i++) hits[i] = readHit(items + sizeof.carom_hit * i, bodies) as BodyHit;
  return hits;
}

/** Reads the carom_hit at OUT. */
export function foundHit(out: Partial<Hit> | undefined, bodies?: Bodies): Hit | null {
  if (!bool(OUT + carom_hit.found)) return miss(out);
  if (!out) return readHit(OUT, bodies);
  try {
    out.time = double(OUT + carom_hit.time);
    out.point = refill(out.point, OUT + carom_hit.point);
    out.normal = refill(out.normal, OUT + carom_hit.normal, out.point);
    out.inside = bool(OUT + carom_hit.inside);
    if (bodies || out.body) out.body = bodies?.[int(OUT + carom_hit.body)];
    if (int(OUT + carom_hit.tile + carom_tile.id)) {
      const spare = spareTiles.get(out);
      out.tile = readTile(OUT + carom_hit.tile, spare);
      if (!spare) spareTiles.set(out, out.tile);
    } else if (out.tile) {
      out.tile = undefined;
    }
    const part = int(OUT + carom_hit.part);
    if (part >= 0 || out.part !== undefined) out.part = part < 0 ? undefined : part;
  } catch {
    refuseOut(out);
  }
  return out as Hit;
}

// Finds the bodies that met in a step.
import { type Body, type Tile, type Vec, type WorldEvent, bounds, overlaps, sweep } from 'carom';

export interface Meeting {
  a: Body;
  b: Body;
  /** The fraction of the step at which they were found to meet. */
  time: number;
  /** The cell, if either is a tile map. */
  tile?: Tile;
  point?: Vec;
  /** Out of `b`, toward `a`. */
  normal?: Vec;
}

export function reversed(meeting: Meeting): Meeting {
  const { a, b, normal } = meeting;
  return { ...meeting, a: b, b: a, normal: normal && { x: 0 - normal.x, y: 0 - normal.y } };
}

// A number for each body. Its index will not do, since that is reused as soon as a body is removed.
const serials = new WeakMap<Body, number>();
let lastSerial = 0;

function serialOf(body: Body): number {
  if (!serials.has(body)) serials.set(body, ++lastSerial);
  return serials.get(body)!;
}

/** The same for the same two bodies and cell, in either order. */
export function keyOf({ a, b, tile }: Meeting): string {
  const [first, second] = [serialOf(a), serialOf(b)];
  return `${Math.min(first, second)} ${Math.max(first, second)} ${tile?.column} ${tile?.row}`;
}

/** Follows the world's events, to tell what was hit in a step and what was in a sensor. */
export class EventLog {
  readonly #inside = new Map<string, Meeting>();
  #entered: Meeting[] = [];
  #hits: Meeting[] = [];

  record(event: WorldEvent): void {
    if (event.type === 'hit' && event.b) this.#hits.push(event as Meeting);
    if (event.type === 'leave') this.#inside.delete(keyOf(event));
    if (event.type !== 'enter') return;
    this.#inside.set(keyOf(event), { ...event, time: 0 });
    this.#entered.push(event);
  }

  /** What has happened since the last call. Something that entered a sensor and stayed is listed twice. */
  take(): { hits: Meeting[]; sensed: Meeting[] } {
    const taken = { hits: this.#hits, sensed: [...this.#entered, ...this.#inside.values()] };
    this.#hits = [];
    this.#entered = [];
    return taken;
  }
}

export const contactsOf = (a: Body): Meeting[] =>
  a.contacts.map(({ body, tile, point, normal }) => ({ a, b: body, time: 1, tile, point, normal }));

/** A body's way through the last step, and the box round all of it. */
function pathOf(body: Body) {
  const [from, to] = [body.at(0), body.at(1)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const box = bounds(body);
  const left = box.left - Math.max(dx, 0);
  const right = box.right - Math.min(dx, 0);
  const top = box.top - Math.max(dy, 0);
  const bottom = box.bottom - Math.min(dy, 0);
  return { body, from, dx, dy, left, right, top, bottom };
}

/** The solids that overlap now or ran into each other in the last step. They ignore each other, so no event tells. */
export function crossings(firsts: readonly Body[], seconds: readonly Body[]): Meeting[] {
  if (!firsts.length || !seconds.length) return [];
  const found: Meeting[] = [];
  const others = seconds.map(pathOf);
  for (const a of firsts.map(pathOf)) {
    for (const b of others) {
      if (a.left > b.right || b.left > a.right || a.top > b.bottom || b.top > a.bottom || a.body === b.body)
        continue;
      const hit = sweep(a.from, a.dx - b.dx, a.dy - b.dy, b.from);
      if (hit?.inside === false || overlaps(a.body, b.body))
        found.push({ a: a.body, b: b.body, time: hit?.time ?? 1 });
    }
  }
  return found;
}

// One collider or overlap: which bodies are on its two sides, and its callback.
import type { Body } from 'carom';
import { isActive, isDestroyed, isGroup, isTileLayer } from './kinds';
import type { Link } from './link';
import { type Meeting, contactsOf, crossings, keyOf, reversed } from './meetings';
import type { Collider, GameObject, Group, Target, Tile } from './types';

export type Callback = (a: GameObject | Tile, b: GameObject | Tile, info: object) => unknown;

/** A call of a rule's callback that is due. */
interface Call {
  rule: Rule;
  meeting: Meeting;
  first: boolean;
}

export const itemsOf = (target: Target): (GameObject | Group)[] => [target].flat();

const isLayer = (body: Body): boolean => isTileLayer(body.data);

export class Rule implements Collider {
  active = true;
  /** The bodies on each side, as of the last `gather`. */
  sides: [Set<Body>, Set<Body>] = [new Set(), new Set()];
  readonly isOverlap: boolean;
  readonly #targets: [Target, Target];
  readonly #callback: Callback | null;
  #isDestroyed = false;
  #met = new Set<string>();

  constructor(isOverlap: boolean, targets: [Target, Target], callback: Callback | null) {
    this.isOverlap = isOverlap;
    this.#targets = targets;
    this.#callback = callback;
  }

  destroy(): void {
    this.#isDestroyed = true;
  }

  /** An array is never over, since the game may fill it again. */
  get isOver(): boolean {
    return this.#isDestroyed || this.#targets.some((target) => 'scene' in target && isDestroyed(target));
  }

  has(a: Body, b: Body): boolean {
    const [firsts, seconds] = this.sides;
    return (firsts.has(a) && seconds.has(b)) || (firsts.has(b) && seconds.has(a));
  }

  /** Looks up the bodies again, and adds those that have come or gone to `changed`. */
  gather(linkOf: (object: GameObject) => Link | undefined, changed: Set<Body>): void {
    this.#targets.forEach((target, side) => {
      const [before, now] = [this.sides[side], new Set<Body>()];
      for (const item of this.active && !this.isOver ? itemsOf(target) : []) {
        if (isDestroyed(item)) continue;
        for (const object of isGroup(item) ? item.getChildren() : [item]) {
          const body = linkOf(object)?.body;
          if (!body || body.removed) continue;
          now.add(body);
          if (before.has(body)) continue;
          changed.add(body);
          if (this.#callback && !this.isOverlap && !isLayer(body)) body.reportHits = true;
        }
      }
      for (const body of before) if (!now.has(body)) changed.add(body);
      this.sides[side] = now;
    });
  }

  /** The meetings of the last step that concern it, each once and with its sides in order. */
  select(hits: Meeting[], sensed: Meeting[]): Call[] {
    if (!this.#callback) return [];
    const [firsts, seconds] = this.sides;
    const [before, calls] = [this.#met, [] as Call[]];
    this.#met = new Set();
    for (const meeting of this.isOverlap ? sensed.concat(this.#crossings()) : hits.concat(this.#contacts())) {
      if (!this.has(meeting.a, meeting.b)) continue;
      const key = keyOf(meeting);
      if (this.#met.has(key)) continue;
      this.#met.add(key);
      const isInOrder = firsts.has(meeting.a) && seconds.has(meeting.b);
      calls.push({ rule: this, meeting: isInOrder ? meeting : reversed(meeting), first: !before.has(key) });
    }
    return calls;
  }

  deliver(meeting: Meeting, first: boolean): void {
    if (!this.active || this.#isDestroyed) return;
    const [a, b] = [memberOf(meeting.a, meeting), memberOf(meeting.b, meeting)];
    const { point, normal } = meeting;
    if (a && b) this.#callback?.(a, b, this.isOverlap ? { first } : { first, point, normal });
  }

  #crossings(): Meeting[] {
    const [firsts, seconds] = this.sides.map((side) =>
      [...side].filter((body) => !body.removed && !body.sensor),
    );
    return crossings(firsts, seconds);
  }

  /** Reads the contacts of the side with fewer bodies. Never those of a layer, which touches all that stands on it. */
  #contacts(): Meeting[] {
    const [firsts, seconds] = this.sides.map((side) => [...side]);
    const cost = (bodies: Body[]) => (bodies.some(isLayer) ? Infinity : bodies.length);
    const [fewer, more] = cost(firsts) <= cost(seconds) ? [firsts, seconds] : [seconds, firsts];
    const asked = cost(fewer) < Infinity ? fewer : [...fewer, ...more];
    return asked.filter((body) => !body.removed && !isLayer(body)).flatMap(contactsOf);
  }
}

/** The object or tile that met, or null if an earlier callback has done away with it. */
function memberOf(body: Body, { tile }: Meeting): GameObject | Tile | null {
  const object: GameObject = body.data;
  if (body.removed || !isActive(object)) return null;
  return isTileLayer(object) && tile ? object.getTileAt(tile.column, tile.row) : object;
}

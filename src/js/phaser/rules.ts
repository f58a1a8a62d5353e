// The colliders and overlaps of one scene.
import type { Body, WorldEvent } from 'carom';
import { reject } from '../base/errors';
import { isDestroyed, isGameObject, isGroup, isTileLayer } from './kinds';
import type { Links } from './links';
import { EventLog } from './meetings';
import { type Callback, Rule, itemsOf } from './rule';
import type { GameObject, Target } from './types';

export class Rules {
  readonly #links: Links;
  readonly #log = new EventLog();
  #rules: Rule[] = [];
  /** For each solid, those that an overlap has made it ignore. */
  readonly #passing = new WeakMap<Body, Set<Body>>();

  constructor(links: Links) {
    this.#links = links;
  }

  add(isOverlap: boolean, a: Target, b: Target, callback: Callback | null): Rule {
    this.#check(a, 'a');
    this.#check(b, 'b');
    const rule = new Rule(isOverlap, [a, b], callback);
    // This gives layers their bodies now. The sides are then emptied, so that the first step sees every body as new.
    this.#gather(rule, new Set());
    rule.sides = [new Set(), new Set()];
    this.#rules.push(rule);
    return rule;
  }

  record(event: WorldEvent): void {
    this.#log.record(event);
  }

  /** Catches up with the members of groups, before a step. */
  prepare(): void {
    const changed = new Set<Body>();
    for (const rule of this.#rules) this.#gather(rule, changed);
    this.#rules = this.#rules.filter((rule) => !rule.isOver);
    for (const body of changed) this.#letPass(body);
  }

  /** Calls the callbacks, after a step. All meetings are found first, since a callback may move things. */
  deliver(): void {
    const { hits, sensed } = this.#log.take();
    const calls = this.#rules.flatMap((rule) => rule.select(hits, sensed));
    // By time, so that a shot which a wall destroys does not first hit what stands behind that.
    calls.sort((a, b) => a.meeting.time - b.meeting.time);
    for (const { rule, meeting, first } of calls) rule.deliver(meeting, first);
  }

  #check(target: Target, name: string): void {
    for (const item of itemsOf(target)) {
      if (!isGroup(item) && !isGameObject(item))
        reject(name, item, 'a game object, a group, a tilemap layer or an array of them');
      if (isDestroyed(item)) reject(name, `a destroyed ${item.type}`, 'one that is still in the scene');
      if (!isGroup(item) && !isTileLayer(item) && !this.#links.linkOf(item))
        reject(name, `a ${item.type} with no body`, 'given one first, with carom.add.existing');
    }
  }

  #gather(rule: Rule, changed: Set<Body>): void {
    const links = this.#links;
    const linkOf = (object: GameObject) => {
      if (rule.isOverlap) return links.sensorOf(object);
      if (isTileLayer(object) && !links.linkOf(object)) links.add(object, {});
      return links.linkOf(object);
    };
    rule.gather(linkOf, changed);
  }

  /** Two solids pass through each other while an overlap names them and no collider does. */
  #letPass(body: Body): void {
    const before = this.#passingOf(body);
    const now = new Set<Body>();
    for (const { isOverlap, sides } of body.removed || body.sensor ? [] : this.#rules) {
      for (const side of isOverlap ? [0, 1] : []) {
        if (!sides[side].has(body)) continue;
        for (const other of sides[1 - side]) {
          if (other === body || other.sensor) continue;
          if (!this.#rules.some((rule) => !rule.isOverlap && rule.has(body, other))) now.add(other);
        }
      }
    }
    for (const other of before) if (!now.has(other)) this.#setPassing(body, other, false);
    for (const other of now) if (!before.has(other)) this.#setPassing(body, other, true);
  }

  #setPassing(a: Body, b: Body, passes: boolean): void {
    if (!a.removed && !b.removed) a.ignore(b, passes);
    this.#passingOf(a)[passes ? 'add' : 'delete'](b);
    this.#passingOf(b)[passes ? 'add' : 'delete'](a);
  }

  #passingOf(body: Body): Set<Body> {
    if (!this.#passing.has(body)) this.#passing.set(body, new Set());
    return this.#passing.get(body)!;
  }
}

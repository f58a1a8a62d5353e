// Reads a step's events from the core, and hands them to listeners.
import type { Body } from './body';
import { callable, choice } from '../base/checks';
import { OUT, double, int, readVec } from '../wasm/core';
import { CaromError } from '../base/errors';
import type { Roster } from './roster';
import type { Vec } from '../types';

/** A body came into a sensor, or left it. Each `'enter'` gets one `'leave'`, also when either is removed. */
export interface SensorEvent<Type extends 'enter' | 'leave' = 'enter' | 'leave'> {
  type: Type;
  /** The sensor. */
  a: Body;
  b: Body;
  /** The fraction of the move or step at which it happened. */
  time: number;
}

/** A body with `reportHits` ran into something, or was run into. */
export interface HitEvent {
  type: 'hit';
  /** The body that reports hits. */
  a: Body;
  /** The other body, or null for the world's bounds. */
  b: Body | null;
  /** The fraction of the move or step at which it happened. */
  time: number;
  point: Vec;
  /** Out of `b`, toward `a`. */
  normal: Vec;
  /** The change in momentum along the normal. It is 0 for a hit in a `move`, which has no velocity. */
  impulse: number;
}

/** A `shove` left a body with nowhere to go. */
export interface CrushEvent {
  type: 'crush';
  /** The body that is crushed. */
  a: Body;
  /** The body that was shoved. */
  b: Body;
  /** The fraction of the shove at which it happened. */
  time: number;
  point: Vec;
  /** Out of `b`, toward `a`. */
  normal: Vec;
}

export interface WorldEvents {
  enter: SensorEvent<'enter'>;
  leave: SensorEvent<'leave'>;
  hit: HitEvent;
  crush: CrushEvent;
}

/** Either of its bodies may have been removed since: see `body.removed`. Their `data` is still there. */
export type WorldEvent = WorldEvents[keyof WorldEvents];

const TYPES = ['enter', 'leave', 'hit', 'crush'] as const;
const EVENT_SIZE = 72;

/** Reads the carom_event_list at OUT. */
export function readEvents(roster: Roster): WorldEvent[] {
  const events: WorldEvent[] = [];
  for (let i = 0, at = int(OUT); i < int(OUT + 4); i++, at += EVENT_SIZE) {
    const type = TYPES[int(at + 64)];
    const event = {
      type,
      a: roster._bodyOf(at + 48),
      b: roster._bodyOf(at + 56),
      time: double(at + 32),
    } as HitEvent;
    if (type === 'hit' || type === 'crush') {
      event.point = readVec(at);
      event.normal = readVec(at + 16);
    }
    if (type === 'hit') event.impulse = double(at + 40);
    events.push(event);
  }
  if (roster._departed.size) roster._departed.clear();
  return events;
}

interface Subscription {
  _listener: ((event: never) => void) | null;
}

export class Listeners {
  // Each list is replaced, never changed, so that a listener may subscribe or unsubscribe.
  readonly #byType: (readonly Subscription[])[] = TYPES.map(() => []);
  #isDelivering = false;

  _add(type: string, listener: (event: never) => void): () => void {
    const index = choice(type, 'type', TYPES);
    const subscription: Subscription = { _listener: callable(listener, 'listener') };
    this.#byType[index] = [...this.#byType[index], subscription];
    return () => {
      subscription._listener = null;
      this.#byType[index] = this.#byType[index].filter((other) => other !== subscription);
    };
  }

  _checkIdle(): void {
    if (this.#isDelivering)
      throw new CaromError('NESTED_STEP', 'a listener cannot step; do so after step() returns');
  }

  /** Delivers every event, whatever listeners throw, and gives what they threw. */
  _deliver(events: readonly WorldEvent[]): unknown[] {
    const thrown: unknown[] = [];
    this.#isDelivering = true;
    for (const event of events) {
      for (const { _listener: listener } of this.#byType[TYPES.indexOf(event.type)]) {
        try {
          listener?.(event as never);
        } catch (error) {
          thrown.push(error);
        }
      }
    }
    this.#isDelivering = false;
    return thrown;
  }
}

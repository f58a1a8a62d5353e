// The types of event, and how a step's events are read from the core.
import { addTileAndPart } from '../collision/hits';
import type { Joint } from '../joints/joint';
import type { Tile, Vec } from '../types';
import { EVENT_TYPE_NAMES, carom_event, sizeof } from '../wasm/layout';
import { double, int, readList, readVec } from '../wasm/values';
import type { AnyBody, Body } from './body';
import type { Roster } from './roster';

/** A body came into a sensor, or left it. Each `'enter'` gets one `'leave'`, also when either is removed. */
export interface SensorEvent<Type extends 'enter' | 'leave' = 'enter' | 'leave', B = Body> {
  type: Type;
  /** The sensor. */
  a: B;
  b: B;
  /** The fraction of the move or step at which it happened. */
  time: number;
  /** The cell, if the sensor is `perTile`. A leave has the id that its enter had. */
  tile?: Tile;
}

/** A body with `reportHits` ran into something, or was run into. */
export interface HitEvent<B = Body> {
  type: 'hit';
  /** The body that reports hits. */
  a: B;
  /** The other body, or null for the world's bounds. */
  b: B | null;
  /** The fraction of the move or step at which it happened. */
  time: number;
  point: Vec;
  /** Out of `b`, toward `a`. */
  normal: Vec;
  /** The change in momentum along the normal. It is 0 for a hit in a `move`, which has no velocity. */
  impulse: number;
  /** The tile, if either is a tile map. */
  tile?: Tile;
  /** The place in `parts` of the one that was hit, if `b` is a compound. */
  part?: number;
}

/** A body with `reportTouches` stopped touching another, or either was removed. */
export interface UntouchEvent<B = Body> {
  type: 'untouch';
  /** The body that reports touches. */
  a: B;
  b: B;
  /** The fraction of the move or step at which it happened. */
  time: number;
}

/** A body with `reportTouches` began to touch another. Each `'touch'` gets one `'untouch'`. */
export interface TouchEvent<B = Body>
  extends Omit<UntouchEvent<B>, 'type'>, Pick<HitEvent, 'point' | 'normal' | 'tile' | 'part'> {
  type: 'touch';
}

/** A moving solid left a body with nowhere to go. */
export interface CrushEvent<B = Body> {
  type: 'crush';
  /** The body that is crushed. */
  a: B;
  /** The solid that moved. */
  b: B;
  /** The fraction of the shove or step at which it happened. */
  time: number;
  point: Vec;
  /** Out of `b`, toward `a`. */
  normal: Vec;
}

/** A joint was loaded past its `breakForce`, and has been removed. */
export interface BreakEvent<B = Body> {
  type: 'break';
  joint: Joint;
  /** The bodies that it joined. */
  a: B;
  b: B | null;
  time: number;
}

export interface WorldEvents<B = Body> {
  enter: SensorEvent<'enter', B>;
  leave: SensorEvent<'leave', B>;
  hit: HitEvent<B>;
  crush: CrushEvent<B>;
  touch: TouchEvent<B>;
  untouch: UntouchEvent<B>;
  break: BreakEvent<B>;
}

/** Either of its bodies may have been removed since: see `body.removed`. Their `data` is still there. */
export type WorldEvent<B = Body> = WorldEvents<B>[keyof WorldEvents];

/** Reads the carom_event_list at OUT. */
export function readEvents(roster: Roster): WorldEvent<AnyBody>[] {
  const events = readList(sizeof.carom_event, (at) => {
    const type = EVENT_TYPE_NAMES[int(at + carom_event.type)];
    const event = {
      type,
      a: roster.bodyOf(at + carom_event.a),
      b: roster.bodyOf(at + carom_event.b),
      time: double(at + carom_event.time),
    } as HitEvent;
    if (type === 'hit' || type === 'crush' || type === 'touch') {
      event.point = readVec(at + carom_event.point);
      event.normal = readVec(at + carom_event.normal);
    }
    if (type === 'hit') event.impulse = double(at + carom_event.impulse);
    if (type === 'break') Object.assign(event, { joint: roster.joints.jointOf(at + carom_event.joint) });
    return addTileAndPart(event, at + carom_event.tile, at + carom_event.part);
  });
  if (roster.removed.size) roster.removed.clear();
  return events;
}

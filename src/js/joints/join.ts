// Checks the arguments of `world.join`, and makes the joint.
import { choice, object, options, vector } from '../base/checks';
import { reject } from '../base/errors';
import { toGlobal } from '../collision/queries';
import { DEF, OUT, core } from '../wasm/core';
import { JOINT_TYPE_NAMES, MAX_JOINTS, carom_joint_def } from '../wasm/layout';
import { refuse } from '../wasm/status';
import { putVec } from '../wasm/values';
import type { Body } from '../world/body';
import type { Roster } from '../world/roster';
import type { Joint } from './joint';
import type { JointOptions, JointType } from './options';
import { FIELDS, SETTINGS_OF, checkLimits } from './settings';

/** The options that place a joint of this type. */
function pointsOf(type: JointType): string[] {
  if (SETTINGS_OF[type].includes('length')) return ['from', 'to'];
  return type === 'slider' || type === 'wheel' ? ['at', 'axis'] : ['at'];
}

export function join(roster: Roster, a: Body, b: Body | null, settings: JointOptions): Joint {
  roster.indexOf(a, 'a');
  if (b !== null && roster.indexOf(b, 'b') === a.index)
    reject('b', b, 'another body than a, or null for the world');
  const typeNumber = choice(object(settings, 'options').type, 'type', JOINT_TYPE_NAMES);
  const type = JOINT_TYPE_NAMES[typeNumber];
  if (type === 'drag' && b) reject('b', b, 'null for a drag');
  const [first, second] = pointsOf(type);
  const given: Record<string, unknown> = options(settings, `a ${type}`, [
    'type',
    'data',
    ...pointsOf(type),
    ...SETTINGS_OF[type],
  ]);

  const pointAt = (key: string, fallback: unknown) =>
    vector(given[key] === undefined ? fallback : given[key], key);
  const onA = pointAt(first, toGlobal(a, 0, 0));
  const onB = second === 'to' ? pointAt(second, b ? toGlobal(b, 0, 0) : undefined) : onA;
  const axis = pointAt('axis', type === 'slider' ? undefined : { x: 0, y: 1 });
  if (!axis.x && !axis.y) reject('axis', given.axis, 'of some length');
  const writers = SETTINGS_OF[type].flatMap((key) => {
    const value = given[key] === undefined && key === 'target' ? onA : given[key];
    return value === undefined && key !== 'frequency' ? [] : FIELDS[key].check(value, key);
  });
  const { data } = given;

  core.carom_default_joint(DEF, typeNumber);
  for (const write of writers) write(DEF + carom_joint_def.settings);
  checkLimits(DEF + carom_joint_def.settings, 'min');
  // Checked again, since a getter among the options could have removed either.
  roster.putHandle(DEF + carom_joint_def.a, roster.indexOf(a, 'a'));
  if (b) roster.putHandle(DEF + carom_joint_def.b, roster.indexOf(b, 'b'));
  putVec(DEF + carom_joint_def.anchor_a, onA);
  putVec(DEF + carom_joint_def.anchor_b, onB);
  putVec(DEF + carom_joint_def.axis, axis);
  const status = core.carom_world_join(roster.world, DEF, OUT);
  if (status)
    refuse(
      status,
      `a ${type} at (${onA.x}, ${onA.y})`,
      `keep its points within 1e9 of its bodies, and a world within ${MAX_JOINTS} joints`,
    );
  const joint = roster.joints.register(OUT);
  joint.data = data;
  return joint;
}

import { World, bounds, boundsOverlap, containsPoint, overlaps, toGlobal } from 'carom';
import { box, circle, point, polygon, rect } from 'carom';
import { defineScene } from '../runtime/scene.js';

// The idea: take a step, and undo it if it ran into something.
/** @param {Body} hero @param {Vec} to @param {() => Body[]} collisions */
function stepOrUndo(hero, to, collisions) {
  const [from, before] = [{ x: hero.x, y: hero.y }, collisions()];
  Object.assign(hero, to);
  // What it was in already does not count, or it could never get out.
  const blocked = collisions().some((obstacle) => !before.includes(obstacle));
  if (blocked) Object.assign(hero, from);
  return blocked;
}

/** @import { Body, Vec } from 'carom' */

const STEP = 2;
const SHOWS = {
  bounds: 'Bounding boxes stop it short of round things.',
  distance: 'Near the disc, the box is taken as a circle.',
  centre: 'Only its centre is tested, so it sinks in.',
  corners: 'A spike can slip between the corners.',
  exact: 'Right, but it sticks and leaves a gap.',
  slide: 'Flush and smooth.',
};

export default defineScene({
  title: 'A box among obstacles',
  about: `The simplest way to stop at a wall is to take a step, test for
    a collision, and undo the step if there is one. Each method here
    tests something else, drawn in amber, and is wrong in its own way.

    \`slide\` does not undo. \`body.move\` sweeps the whole step, stops
    flush, and spends the rest along the surface. Angles are in
    radians, clockwise: 3.14 is half a turn, or 180°.`,
  rate: 24,
  params: {
    method: {
      value: 'bounds',
      choices: ['bounds', 'distance', 'centre', 'corners', 'exact', 'slide'],
    },
    x: { value: 100, min: 0, max: 400, step: 1, label: 'Start x', unit: 'px' },
    y: { value: 100, min: 0, max: 400, step: 1, label: 'Start y', unit: 'px' },
    angle: {
      value: 0,
      min: -3.15,
      max: 3.15,
      step: 0.05,
      label: 'Angle',
      unit: 'radians',
    },
    whole: { value: false, label: 'Keep the whole box in', live: true },
  },
  controls: { arrows: 'Move the box', pointer: 'Drag it' },

  setup({ params: { method, x, y, angle }, params }) {
    const world = new World();
    const disc = world.add(circle(37.5), { x: 200, y: 200 });
    const obstacles = [
      disc,
      world.add(rect(50, 280, 90, 50)),
      world.add(
        polygon([
          300, 30, 365, 30, 365, 120, 300, 120, 300, 105, 335, 105, 335, 80, 245, 75, 335,
          70, 335, 45, 300, 45,
        ]),
      ),
    ];
    const hero = world.add(box(20, 20), { x, y, angle });
    // Children are placed in their parent's coordinates, and turn with it.
    const corners = [-10, 10].flatMap((x) =>
      [-10, 10].map((y) => world.add(point(), { parent: hero, x, y })),
    );
    const asCircle = () => ({ shape: circle(10), x: hero.x, y: hero.y });
    const probes = () =>
      (method === 'centre' ? [hero] : corners).map((body) => toGlobal(body, 0, 0));
    let blocked = false;

    /** @param {Body} obstacle */
    function collides(obstacle) {
      if (method === 'exact') return overlaps(hero, obstacle);
      if (method === 'centre' || method === 'corners')
        return probes().some(({ x, y }) => containsPoint(obstacle, x, y));
      if (method === 'distance' && obstacle === disc) return overlaps(asCircle(), disc);
      return boundsOverlap(hero, obstacle);
    }

    /** @param {number} position */
    function keptIn(position) {
      const margin = params.whole ? bounds(hero).right - hero.x : 0;
      return Math.min(Math.max(position, margin), 400 - margin);
    }

    return {
      world,
      expose: { hero, disc },

      handlePointer: (input) => input.drag([hero]),

      update(input) {
        const to = {
          x: keptIn(hero.x + STEP * input.x),
          y: keptIn(hero.y + STEP * input.y),
        };
        blocked =
          method === 'slide'
            ? hero.move(to.x - hero.x, to.y - hero.y).hits.length > 0
            : stepOrUndo(hero, to, () => obstacles.filter(collides));
      },

      draw(pen) {
        pen.axes();
        const colour =
          blocked || (method !== 'slide' && obstacles.some(collides)) ? 'red' : 'blue';
        const tested = /** @type {const} */ ({ stroke: 'amber', width: 2 });
        const isExact = method === 'exact' || method === 'slide';
        const usesBounds = method === 'bounds' || method === 'distance';
        for (const body of [...obstacles, hero]) {
          pen.shape(body, body === hero ? colour : 'grey');
          if (
            isExact ||
            (usesBounds ? method === 'distance' && body === disc : body !== hero)
          ) {
            pen.shape(body, tested);
          } else if (usesBounds) {
            const { left, top, right, bottom } = bounds(body);
            pen.rect(left, top, right - left, bottom - top, { ...tested, dash: 4 });
          }
        }
        if (method === 'distance') pen.shape(asCircle(), tested);
        if (!isExact && !usesBounds)
          for (const { x, y } of probes()) pen.circle(x, y, 2.5, { fill: 'amber' });
        pen.text(SHOWS[method], 200, 380, { colour: 'grey', align: 'centre' });
      },

      state: () => ({ x: hero.x, y: hero.y, blocked }),

      readouts: () => ({
        Position: `x = ${+hero.x.toFixed(1)}, y = ${+hero.y.toFixed(1)}`,
        Angle: `${+angle.toFixed(2)} radians = ${Math.round((angle * 180) / Math.PI)}°`,
        Blocked: blocked,
      }),
    };
  },
});

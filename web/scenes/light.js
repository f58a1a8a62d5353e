import { World, box, capsule, chain, circle, ellipse, math, polygon } from 'carom';
import { defineScene } from '../runtime/scene.js';

const REACH = 600;

export default defineScene({
  title: 'Light and shadow',
  about: `Cast a ray in every direction, and join the points where they
    stop: that is all that a lamp, or a guard, can see.

    One call of \`world.bulk.raycast\` casts them all. The ellipse is a
    true ellipse, so its shadow is smooth however many rays you use.`,
  params: {
    rays: { value: 1500, min: 12, max: 5000, step: 1, integer: true },
    lines: { value: false, label: 'Show the rays', live: true },
  },
  controls: { pointer: 'Move the lamp', arrows: 'Move the lamp' },

  setup({ params, timed }) {
    const world = new World();
    const turning = [
      world.add(ellipse(42, 16), { x: 105, y: 105 }),
      world.add(polygon([0, -36, 9, -9, 36, 0, 9, 9, 0, 36, -9, 9, -36, 0, -9, -9]), {
        x: 300,
        y: 110,
      }),
      world.add(capsule(70, 18), { x: 295, y: 295, angle: 1 }),
    ];
    world.add(box(44, 44, { radius: 8 }), { x: 95, y: 290, angle: 0.3 });
    world.add(chain([160, 350, 200, 320, 240, 350]));
    for (let x = 170; x <= 230; x += 20) world.add(circle(5), { x, y: 70 });

    const lamp = { x: 200, y: 200 };
    const seen = { ...lamp };
    const rays = new Float64Array(4 * params.rays);
    const times = new Float64Array(params.rays);
    const fan = new Float64Array(2 * params.rays);
    for (let i = 0; i < params.rays; i++) {
      const angle = (2 * Math.PI * i) / params.rays;
      rays.set([REACH * math.cos(angle), REACH * math.sin(angle)], 4 * i + 2);
    }

    function shine() {
      for (let i = 0; i < params.rays; i++) rays.set([lamp.x, lamp.y], 4 * i);
      timed('Casting', () => world.bulk.raycast(rays, times));
      times.forEach((time, i) => {
        fan[2 * i] = lamp.x + rays[4 * i + 2] * (time < 0 ? 1 : time);
        fan[2 * i + 1] = lamp.y + rays[4 * i + 3] * (time < 0 ? 1 : time);
      });
    }

    shine();
    return {
      world,

      update({ pointer, x, y }) {
        // The lamp jumps to the pointer only when that moves, so the keys work too.
        if (pointer.x !== seen.x || pointer.y !== seen.y)
          Object.assign(lamp, Object.assign(seen, { x: pointer.x, y: pointer.y }));
        lamp.x = Math.min(Math.max(lamp.x + 3 * x, 0), 400);
        lamp.y = Math.min(Math.max(lamp.y + 3 * y, 0), 400);
        for (const body of turning) body.angle += 0.005;
        shine();
      },

      draw(pen) {
        pen.background('#141a2b');
        pen.polygon(fan, { fill: '#ffd98a', alpha: params.lines ? 0.15 : 0.85 });
        // Any more lines than this would merge.
        for (
          let i = 0;
          params.lines && i < params.rays;
          i += Math.ceil(params.rays / 180)
        )
          pen.line(lamp.x, lamp.y, fan[2 * i], fan[2 * i + 1], {
            stroke: '#ffd98a',
            width: 0.75,
          });
        pen.world(world, () => ({ fill: '#3b4a75', stroke: '#7f92c9' }));
        pen.circle(lamp.x, lamp.y, 6, { fill: '#ffffff', stroke: '#f59e0b', width: 2 });
      },

      state: () => ({
        ...lamp,
        rays: params.rays,
        stopped: times.filter((time) => time >= 0).length,
      }),
    };
  },
});

import { World, box, circle } from 'carom';
import { defineScene } from '../runtime/scene.js';

export default defineScene({
  title: 'Your own scene',
  about: 'Change the code and run it. Copy link then shares what you made.',
  params: { speed: { value: 3, min: 1, max: 20, step: 1, live: true } },
  controls: { arrows: 'Move' },

  setup({ params }) {
    const world = new World();
    const player = world.add(circle(16), { x: 80, y: 200 });
    world.add(box(60, 160), { x: 240, y: 200, angle: 0.4 });

    return {
      world,
      update(input) {
        player.move(input.x * params.speed, input.y * params.speed);
      },
      draw(pen) {
        pen.world(world, (body) => (body === player ? 'blue' : 'grey'));
      },
      state: () => ({ x: player.x, y: player.y }),
    };
  },
});

/** @import { Body } from 'carom' */
/** @import { Paint } from '../runtime/types.js' */
import { World, box, circle, math, polygon } from 'carom';
import { defineScene } from '../runtime/scene.js';

const CAMERA = { x: 320, y: 320, zoom: 0.625 };
const [GROUND, RIVER, GRAVITY] = [480, 590, 600];
const SLING = { x: 105, y: 400 };
const [FULL_PULL, POWER] = [90, 8];
const [PLANKS, SAG] = [9, 30];
const CLIFFS = [
  polygon([-200, GROUND, 190, GROUND, 170, 540, 195, 700, -200, 700]),
  polygon([470, GROUND, 630, GROUND, 660, 700, 455, 700, 485, 550]),
];
const CROWN = polygon([-10, 0, -12, -18, -5, -10, 0, -20, 5, -10, 12, -18, 10, 0]);
const LOOSE = { dynamic: true, rotates: true };
const BLOCK = { ...LOOSE, mass: 0.3, data: 'block' };

/** @type {Record<string, Paint>} */
const PAINTS = {
  cliff: { fill: '#7d8798' },
  plank: { fill: '#9a6a3c' },
  block: { fill: '#e8bd7a', stroke: '#9a6a3c', width: 1 },
  crown: { fill: '#ffcf3f', stroke: '#c77700', width: 1 },
  stone: { fill: 'ink' },
};

/** Planks, each tied to the one before it. The ends are tied to the world. */
function addBridge(/** @type {World} */ world) {
  /** A point on the bridge. It sags, since no rope could hold a load while straight. */
  const at = (/** @type {number} */ place) => ({
    x: 190 + (280 * place) / PLANKS,
    y: GROUND + 4 + (4 * SAG * place * (PLANKS - place)) / (PLANKS * PLANKS),
  });
  /** @type {Body | null} */
  let last = null;
  for (let i = 0; i <= PLANKS; i++) {
    const [from, to] = [at(i + 0.12), at(i - 0.12)];
    const angle = math.atan2(at(i + 1).y - at(i).y, at(i + 1).x - at(i).x);
    const wood = { ...LOOSE, mass: 0.5, drag: 1, spinDrag: 8, data: 'plank' };
    const plank =
      i < PLANKS ? world.add(box(26, 8), { ...wood, ...at(i + 0.5), angle }) : null;
    const rope = /** @type {const} */ ({ type: 'rope', breakForce: 60000 });
    if (plank) world.join(plank, last, { ...rope, from, to });
    else if (last) world.join(last, null, { ...rope, from: to, to: from });
    last = plank;
  }
}

/** @type {(world: World, x: number, y: number) => Body} */
const addCrown = (world, x, y) =>
  world.add(CROWN, { ...LOOSE, x, y, mass: 0.1, data: 'crown' });

/** Storeys of two posts and a beam, with a crown on top. @type {(world: World, x: number, storeys: number) => Body} */
function addTower(world, x, storeys) {
  let y = GROUND;
  for (; y > GROUND - 50 * storeys; y -= 50) {
    for (const side of [-18, 18])
      world.add(box(10, 40), { ...BLOCK, x: x + side, y: y - 20 });
    world.add(box(56, 10), { ...BLOCK, x, y: y - 45 });
  }
  return addCrown(world, x, y);
}

export default defineScene({
  title: 'Towers',
  about: `Pull the stone back and let go. Bring all three crowns down, with as few stones
    as you can.

    Each block has \`rotates\` set, and they all sleep until they are hit. The bridge
    is planks and \`'rope'\` joints, which snap past their \`breakForce\`.`,
  params: { storeys: { value: 5, min: 2, max: 7, step: 1, integer: true } },
  controls: {
    pointer: 'Pull the sling, or grab anything',
    arrows: 'Pull the sling',
    space: 'Shoot',
    r: 'Rebuild',
  },

  setup({ params }) {
    const world = new World({ gravity: { y: GRAVITY } });
    const pull = { x: -60, y: 40 };
    let [stones, reload, pulling] = [0, 0, false];
    /** @type {{ crown: Body, x: number, y: number }[]} */
    let goals = [];

    function build() {
      for (const body of world.bodies) body.remove();
      for (const cliff of CLIFFS) world.add(cliff, { data: 'cliff' });
      addBridge(world);
      world.add(box(20, 50), { ...BLOCK, x: 330, y: GROUND + SAG - 25 });
      goals = [
        addCrown(world, 330, GROUND + SAG - 50),
        addTower(world, 510, params.storeys - 1),
        addTower(world, 590, params.storeys),
      ].map((crown) => ({ crown, x: crown.x, y: crown.y }));
      stones = 0;
    }
    build();
    const standing = () =>
      goals.filter(
        ({ crown, x, y }) => !crown.removed && Math.abs(crown.x - x) + crown.y - y < 40,
      ).length;

    /** The stone as it leaves the sling. */
    const shot = () => ({
      x: SLING.x + pull.x,
      y: SLING.y + pull.y,
      vx: -POWER * pull.x,
      vy: -POWER * pull.y,
    });

    return {
      world,

      update(input) {
        if (input.pressed('r')) build();
        const { pointer } = input;
        const held = input.grab(world, { camera: CAMERA });
        if (pointer.pressed) pulling = !held && pointer.startX < 130;
        if (pulling) {
          pull.x = pointer.x / CAMERA.zoom - SLING.x;
          pull.y = pointer.y / CAMERA.zoom - SLING.y;
        }
        pull.x += input.x;
        pull.y = Math.min(pull.y + input.y, GROUND - SLING.y - 12);
        const length = Math.sqrt(pull.x * pull.x + pull.y * pull.y);
        pull.x /= Math.max(length / FULL_PULL, 1);
        pull.y /= Math.max(length / FULL_PULL, 1);

        const shoots = input.pressed('space') || (pulling && pointer.released);
        pulling &&= pointer.down;
        reload = Math.max(reload - 1, 0);
        if (shoots && reload === 0 && length > 15) {
          const stone = { ...LOOSE, mass: 0.55, rollingFriction: 0.05, data: 'stone' };
          world.add(circle(12), { ...stone, ...shot() });
          [stones, reload] = [stones + 1, 20];
        }
        world.step(1 / 60);
        for (const body of world.bodies) if (body.y > 900) body.remove();
      },

      draw(pen) {
        pen.background('paper');
        pen.rect(0, 0, 400, 400, { fill: 'blue', alpha: 0.1 });
        pen.circle(150, 120, 28, { fill: '#ffe9a8' });
        const title = standing() ? `Crowns ${standing()}` : 'All down!';
        pen.text(title, 14, 24, { size: 18, bold: true });
        pen.text(`Stones ${stones}`, 386, 24, { align: 'right' });

        pen.camera(CAMERA);
        for (const { type, anchorA, anchorB } of world.joints)
          if (type === 'rope') pen.path([anchorA, anchorB], 'ink');
        for (const x of [186, 474]) pen.rect(x - 4, GROUND - 14, 8, 22, PAINTS.plank);
        pen.world(world, (body) => PAINTS[body.data]);
        pen.rect(0, RIVER, 640, 50, { fill: 'blue', alpha: 0.5 });

        const { x, y, vx, vy } = shot();
        const wood = /** @type {const} */ ({ stroke: '#9a6a3c', width: 5 });
        pen.line(SLING.x, GROUND, SLING.x, SLING.y + 30, wood);
        const fork = [-14, 0, 0, 30, 14, 0].map(
          (n, i) => n + (i % 2 ? SLING.y : SLING.x),
        );
        pen.path(fork, wood);
        const pouch = reload > 0 ? SLING : { x, y };
        pen.path([SLING.x - 14, SLING.y, pouch.x, pouch.y, SLING.x + 14, SLING.y], 'red');
        if (reload > 0) return;
        pen.circle(x, y, 12, PAINTS.stone);
        for (let t = 0.1; t < 0.6; t += 0.05) {
          const drop = (GRAVITY * t * (t + 1 / 60)) / 2;
          pen.circle(x + vx * t, y + vy * t + drop, 3, { fill: 'grey', alpha: 1 - t });
        }
      },

      state: () => ({ stones, crowns: standing(), joints: world.joints.length }),
    };
  },
});

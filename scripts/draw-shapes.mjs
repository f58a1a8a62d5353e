// Draws the pictures of docs/shapes.md with the library itself. Usage: node scripts/draw-shapes.mjs
import * as carom from 'carom';
import { BLUE, GREY, RED, path, save } from './pictures.mjs';

const { box, circle, halfPlane, polygon } = carom;
const digits = (text) => [...text.replaceAll(' ', '')].map(Number);
const heart = digits('0110110 1111111 1111111 0111110 0011100 0001000').flatMap((on) => [0, 0, 0, 255 * on]);

const SHAPES = {
  point: carom.point(),
  circle: circle(24),
  box: box(60, 40),
  'rounded-box': box(60, 40, { radius: 10 }),
  ellipse: carom.ellipse(36, 18),
  capsule: carom.capsule(68, 28),
  rect: carom.rect(0, 0, 36, 24),
  segment: carom.segment(-32, 18, 32, -18),
  chain: carom.chain([-36, 16, -14, -18, 10, 16, 36, -14]),
  curve: carom.chain(carom.curve((t) => ({ x: 76 * t - 38, y: 18 * Math.sin(9 * t) }))),
  polygon: polygon([-36, -24, 0, -14, 36, -24, 28, 24, -28, 24], { holes: [[-16, -2, 16, -2, 0, 16]] }),
  'half-plane': halfPlane(0, 0, 4, -1),
  region: carom.region([halfPlane(-1, -15, 0, -16), halfPlane(0, -16, 2, -15)]),
  pixels: { shape: carom.pixels({ width: 7, height: 6, data: heart }), x: -28, y: -24, scale: 8 },
  compound: carom.compound([
    { shape: box(50, 8) },
    { shape: circle(13), x: -25 },
    { shape: box(20, 20), x: 25, angle: 0.8 },
  ]),
  tilemap: {
    shape: carom.tilemap({
      columns: 5,
      tileWidth: 16,
      tileHeight: 16,
      cells: digits('10000 10021 11111'),
      tiles: { 2: { shape: polygon([0, 16, 16, 0, 16, 16]) } },
    }),
    x: -40,
    y: -24,
  },
};

for (const [name, placed] of Object.entries(SHAPES)) {
  const origin = `<path d="M${(placed.x ?? 0) - 3} ${placed.y ?? 0}h6m-3-3v6" stroke="${GREY}"/>`;
  const within = { left: -48, top: -32, right: 48, bottom: 32 };
  save(`shape-${name}`, [-48, -32, 96, 64], [origin, path(placed, BLUE, { within })]);
}

const label = (x, text) => `<text x="${x}" y="146" fill="${GREY}" text-anchor="middle">${text}</text>`;
const arrow = ({ point, normal }) =>
  path(
    {
      shape: carom.chain([0, 0, 26, 0, 20, -4, 26, 0, 20, 4]),
      ...point,
      angle: Math.atan2(normal.y, normal.x),
    },
    RED,
  );
const ground = (x) => ({ shape: polygon([0, 40, 30, 40, 30, 90, 150, 90, 150, 125, 0, 125]), x });
const [resting, sunk, falling] = [
  [95, 70],
  [222, 80],
  [420, 25],
].map(([x, y]) => ({ shape: circle(20), x, y }));
const contact = carom.contact(sunk, ground(185));
const freed = {
  ...sunk,
  x: sunk.x + contact.normal.x * contact.depth,
  y: sunk.y + contact.normal.y * contact.depth,
};
const hit = carom.sweep(falling, 100, 90, ground(365));
const landed = { ...falling, x: falling.x + 100 * hit.time, y: falling.y + 90 * hit.time };
save(
  'normals',
  [0, 0, 520, 152],
  [
    ...[5, 185, 365].map((x) => path(ground(x), GREY)),
    ...[resting, sunk, falling].map((placed) => path(placed, BLUE)),
    ...[freed, landed].map((placed) => path(placed, BLUE, { dashed: true })),
    arrow({ ...contact, point: { x: sunk.x, y: sunk.y } }),
    arrow(hit),
    label(80, 'Touching: no overlap'),
    label(260, 'contact: out of all of b'),
    label(440, 'sweep: the first touch'),
  ],
);

import { World, box, contact, type Body } from 'carom';
import { loadTiled } from 'carom/levels';
import { stretch, svgPath } from 'carom/outlines';
import { circle } from 'carom/precompiled';

const world = new World();
export const body: Body = world.add(box(10, 10), { x: 5 });
export const depth: number | undefined = contact(body, { shape: box(4, 4) })?.depth;
export const load = async (text: string) => (await loadTiled(text)).addTo(world);
export const drawn: Body = world.add(stretch(svgPath('M0 0H9V9z', { fill: 'evenodd' }), 2, 1));

type Thing = { kind: 'hero'; lives: number } | { kind: 'coin'; worth: number };
const game = new World<Thing, 'hero' | 'coins'>();
const hero = game.add(box(10, 10), { layer: 'hero', data: { kind: 'hero', lives: 3 } });
export const lives: number = hero.data.lives;
export const plain: [World, Body] = [game, hero];
export const loadInto = async (text: string) => (await loadTiled(text)).addTo(game);
export const kinds: ('hero' | 'coin' | undefined)[] = [
  game.query(hero, { layers: ['coins', 'default'], except: hero })[0].data.kind,
  game.nearest(hero, 50)?.body.data.kind,
  game.step(1)[0].a.data.kind,
];
// @ts-expect-error Only a coin has a worth.
game.on('enter', ({ a }) => a.data.worth);
// @ts-expect-error What the hero touches need not be a hero.
hero.contacts.map(({ body }) => body.data.lives);
// @ts-expect-error A hit's body is typed too.
game.sweepAll(hero, 1, 0).map(({ body }) => body.data.name);
// @ts-expect-error A misspelt layer is refused.
game.raycast(0, 0, 1, 1, { layers: 'coin' });
// @ts-expect-error So is data of another type.
game.add(box(1, 1), { data: 5 });

export const knee: string = world.join(body, null, { type: 'hinge', max: 1, data: 'knee' }).data;
// @ts-expect-error A hinge has no length.
world.join(body, null, { type: 'hinge', length: 5 });
// @ts-expect-error A misspelt option is refused.
world.add(box(10, 10), { bouncy: 1 });
// @ts-expect-error A radius is a number.
circle('5');

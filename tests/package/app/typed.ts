import { World, box, contact, type Body } from 'carom';
import { loadTiled } from 'carom/levels';
import { stretch, svgPath } from 'carom/outlines';
import { circle } from 'carom/precompiled';

const world = new World();
export const body: Body = world.add(box(10, 10), { x: 5 });
export const depth: number | undefined = contact(body, { shape: box(4, 4) })?.depth;
export const load = async (text: string) => (await loadTiled(text)).addTo(world);
export const drawn: Body = world.add(stretch(svgPath('M0 0H9V9z', { fill: 'evenodd' }), 2, 1));

// @ts-expect-error A misspelt option is refused.
world.add(box(10, 10), { bouncy: 1 });
// @ts-expect-error A radius is a number.
circle('5');

import { World, box, contact, type Body } from 'carom';
import { loadTiled } from 'carom/levels';
import { circle } from 'carom/precompiled';

const world = new World();
export const body: Body = world.add(box(10, 10), { x: 5 });
export const depth: number | undefined = contact(body, { shape: box(4, 4) })?.depth;
export const load = async (text: string) => (await loadTiled(text)).addTo(world);

// @ts-expect-error A misspelt option is refused.
world.add(box(10, 10), { bouncy: 1 });
// @ts-expect-error A radius is a number.
circle('5');

// bump knows only upright boxes, which it places by their top left corners.
import bump from 'bump-ts';

export function movers({ bodies, walls }) {
  const world = (bump.default ?? bump).newWorld(32);
  function add(name, { x, y, form: { width, height } }) {
    const item = { name, left: x - width / 2, top: y - height / 2, width, height };
    world.add(name, item.left, item.top, width, height);
    return item;
  }
  walls.forEach((wall, i) => add(`wall ${i}`, wall));
  const items = bodies.map((body, i) => add(`character ${i}`, body));
  const slideOnWalls = (name, other) => other[0] === 'w' && 'slide';
  return {
    frame(steps, xy) {
      items.forEach((item, i) => {
        const end = world.move(
          item.name,
          item.left + steps[2 * i],
          item.top + steps[2 * i + 1],
          slideOnWalls,
        );
        item.left = end.x;
        item.top = end.y;
        xy[2 * i] = end.x + item.width / 2;
        xy[2 * i + 1] = end.y + item.height / 2;
      });
    },
  };
}

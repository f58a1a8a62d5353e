// The loops that are the same for every library. Each takes a function from a scene to a "space", which has
// those of these methods that the job needs:
//   place(id, x, y)   replace(id, body)   pairs(out) => count   pick(x, y) => id or -1
//   ray(x, y, dx, dy) => time or -1

const job = (frame) => (open) => (scene) => {
  const space = open(scene);
  return { frame: (input, out) => frame(space, input, out) };
};

export const overlapsBy = job((space, xy, out) => {
  for (let id = 0; 2 * id < xy.length; id++) space.place(id, xy[2 * id], xy[2 * id + 1]);
  return space.pairs(out);
});

export const churnBy = job((space, newcomers, out) => {
  for (const body of newcomers) space.replace(body.id, body);
  return space.pairs(out);
});

export const pointsBy = job((space, xy, out) => {
  for (let i = 0; i < out.length; i++) out[i] = space.pick(xy[2 * i], xy[2 * i + 1]);
});

export const raysBy = job((space, rays, out) => {
  for (let i = 0, at = 0; i < out.length; i++, at += 4) {
    out[i] = space.ray(rays[at], rays[at + 1], rays[at + 2], rays[at + 3]);
  }
});

export const moveThenPickBy = job((space, steps, out) => {
  for (let id = 0, at = 0; id < out.length; id++, at += 4) {
    space.place(id, steps[at], steps[at + 1]);
    out[id] = space.pick(steps[at + 2], steps[at + 3]);
  }
});

/** `part(a, b)` gives the vector that parts two bodies that `make` made. */
export const contactsBy = (make, part) => (scene) => {
  const pairs = scene.pairs.map((pair) => pair.map((body) => make(body)));
  return {
    frame(calls, out) {
      for (let i = 0; i < calls; i++) {
        const pair = pairs[i % pairs.length];
        const vector = part(pair[0], pair[1]);
        out[2 * i] = vector.x;
        out[2 * i + 1] = vector.y;
      }
    },
  };
};

/** Engines that are tuned for metres get this many pixels to the metre. */
export const METRE = 32;

/** The current pairs, for engines that tell only when an overlap begins and ends. */
export class Touching {
  #keys = new Set();
  #span;

  constructor(count) {
    this.#span = count;
  }

  note(a, b, isTouching) {
    this.#keys[isTouching ? 'add' : 'delete'](Math.min(a, b) * this.#span + Math.max(a, b));
  }

  /** Leaves out for good the pairs of any body for which `gone` is set. */
  forget(gone) {
    for (const key of this.#keys) {
      if (gone[Math.floor(key / this.#span)] || gone[key % this.#span]) this.#keys.delete(key);
    }
  }

  write(out) {
    let at = 0;
    for (const key of this.#keys) {
      out[at++] = key / this.#span;
      out[at++] = key % this.#span;
    }
    return this.#keys.size;
  }
}

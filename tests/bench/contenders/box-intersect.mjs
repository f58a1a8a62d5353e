import boxIntersect from 'box-intersect';
import { churnBy, overlapsBy } from './jobs.mjs';
import { narrowPhase } from './sat.mjs';

function space(scene) {
  const { boxes, place, replace, overlap } = narrowPhase(scene);
  function pairs(out) {
    let at = 0;
    boxIntersect(boxes, (i, j) => {
      if (!overlap(i, j)) return;
      out[at++] = i;
      out[at++] = j;
    });
    return at / 2;
  }
  return { place, replace, pairs };
}

export const overlaps = overlapsBy(space);
export const churn = churnBy(space);

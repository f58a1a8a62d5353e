// Right answers for the lessons, from their plain formulas, for the tests in Node and in the browser.
import { readFileSync } from 'node:fs';

/** Where each method stops the box on its way to the disc, after 200 frames. */
export const DISC_STOPS = JSON.parse(
  readFileSync(new URL('fixtures/disc-stops.json', import.meta.url), 'utf8'),
);

export const arrowsFor = ([dx, dy]) =>
  [['left', '', 'right'][dx + 1], ['up', '', 'down'][dy + 1]].filter(Boolean);

// The turned zones lie along (4, ∓3) / 5, so these are five times their own coordinates, and whole numbers.
const along = (x, y, sign) => [4 * (x - 200) + sign * 3 * (y - 200), 4 * (y - 200) - sign * 3 * (x - 200)];

export const ZONE_RULES = {
  horizontal: (x, y) => y < 100,
  vertical: (x) => x < 200,
  corner: (x, y) => x < 200 && y > 100,
  slanted: (x, y) => y < -0.5 * x + 250,
  circle: (x, y) => (x - 200) ** 2 + (y - 100) ** 2 <= 100 ** 2,
  tilted: (x, y) => along(x, y, -1).every((value, axis) => Math.abs(value) < 5 * [130, 60][axis]),
  ellipse: (x, y) =>
    along(x, y, 1).reduce((sum, value, axis) => sum + (value * [2, 5][axis]) ** 2, 0) < 1500 ** 2,
};

/**
 * Whether an inequality of numbers, as zones prints it, is true. Its decimals are short, so sides that differ by
 * less than the error of floating point are equal.
 */
export function evaluate(text) {
  const valueOf = (side) => {
    const sum = side
      .replaceAll('−', '-')
      .replaceAll('×', '*')
      .replaceAll('²', '**2')
      .replace(/\|(.*?)\|/g, 'Math.abs($1)');
    return new Function(`return ${sum}`)();
  };
  return text.split(' and ').every((part) => {
    const [left, sign, right] = part.split(/ ([<>≤≥]) /);
    const gap = valueOf(left) - valueOf(right);
    if (Number.isNaN(gap)) throw new Error(`${text} is not a sum.`);
    return { '<': gap < -1e-12, '>': gap > 1e-12, '≤': gap <= 1e-12, '≥': gap >= -1e-12 }[sign];
  });
}

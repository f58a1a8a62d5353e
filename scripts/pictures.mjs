// Writes shapes as the SVG pictures of the docs.
import { writeFileSync } from 'node:fs';
import * as carom from 'carom';

export const [BLUE, GREY, RED] = ['#3b6fe0', '#8890a0', '#d9364a'];

export function path(placed, colour, { dashed = false, within } = {}) {
  const outlines = carom.outlines(placed, { tolerance: 0.1, within });
  const steps = outlines.map(({ points, closed }) => {
    const numbers = points.map((value) => +value.toFixed(1)).join(' ');
    return `M${numbers}${closed ? 'z' : points.length === 2 ? 'h0' : ''}`;
  });
  const fill = outlines[0].closed && !dashed ? `fill="${colour}" fill-opacity=".2"` : 'fill="none"';
  const width = outlines[0].points.length === 2 ? 6 : 2;
  return `<path d="${steps.join('')}" ${fill} stroke="${colour}" stroke-width="${width}"${dashed ? ' stroke-dasharray="3 5"' : ''}/>`;
}

export function save(name, [x, y, width, height], parts) {
  const size = `width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}"`;
  const style = 'stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif" font-size="12"';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${style}>\n${parts.join('\n')}\n</svg>\n`;
  writeFileSync(new URL(`../docs/images/${name}.svg`, import.meta.url), svg);
}

// A bar chart of how many times faster Carom is, as SVG that suits light and dark pages.

const [WIDTH, ROW, TOP, BARS_LEFT, BARS_WIDTH] = [760, 24, 44, 130, 380];

const STYLE = `
  text { font: 13px system-ui, sans-serif; fill: #1f2328; dominant-baseline: middle }
  .note { fill: #59636e } .strong { font-weight: 600 } .end { text-anchor: end }
  rect { fill: #2f6feb } .loss { fill: #cf222e } line { stroke: #59636e; stroke-dasharray: 3 }
  @media (prefers-color-scheme: dark) { text { fill: #e6edf3 } .note { fill: #9198a1 } }`;

/** Each bar is { name, ratio, peer }. */
export function chart(bars) {
  const title = 'Times faster than the fastest other library (dashed line: as fast)';
  const unit = BARS_WIDTH / Math.max(1, ...bars.map(({ ratio }) => ratio));
  const bottom = TOP + bars.length * ROW;
  const rows = bars.map(({ name, ratio, peer }, i) => {
    const y = TOP + (i + 0.5) * ROW;
    const width = Math.round(ratio * unit);
    return [
      `<text class="end" x="${BARS_LEFT - 10}" y="${y}">${name}</text>`,
      `<rect${ratio < 1 ? ' class="loss"' : ''} x="${BARS_LEFT}" y="${y - 8}" width="${width}" height="16" rx="2"/>`,
      `<text x="${BARS_LEFT + Math.max(width, Math.round(unit)) + 8}" y="${y}"><tspan class="strong">${ratio.toFixed(1)}×</tspan>`,
      `<tspan class="note"> ${peer}</tspan></text>`,
    ].join('');
  });
  const level = Math.round(BARS_LEFT + unit);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 12}" width="${WIDTH}" role="img">`,
    `<title>${title}</title><style>${STYLE}</style>`,
    `<text class="strong" x="${BARS_LEFT}" y="18">${title}</text>`,
    ...rows,
    `<line x1="${level}" y1="${TOP - 4}" x2="${level}" y2="${bottom + 4}"/>`,
    '</svg>\n',
  ].join('\n');
}

// The one program that every host runs. It prints how deep two boxes overlap.
// Given the level loaders, it reads the second box from a map, and given the outlines, the first from a path.
globalThis.measure = async ({ contact, rect }, levels, outlines) => {
  let wall = { shape: rect(8, 0, 10, 10) };
  if (levels) {
    const objects = [{ id: 1, x: 8, y: 0, width: 10, height: 10 }];
    const layers = [{ type: 'objectgroup', name: 'walls', objects }];
    const grid = { orientation: 'orthogonal', width: 2, height: 1, tilewidth: 10, tileheight: 10 };
    const level = await levels.loadTiled(JSON.stringify({ type: 'map', ...grid, tilesets: [], layers }));
    wall = level.objects[0].placed;
  }
  const shape = outlines ? outlines.stretch(outlines.svgPath('M0 0h5v10H0z'), 2, 1) : rect(0, 0, 10, 10);
  console.log(`depth ${contact({ shape }, wall).depth}`);
};

/** @import { Body } from 'carom' */
/** @import { Level } from 'carom/levels' */
/** @import { SceneFile } from '../runtime/types.js' */
import { CaromError, World, bounds, box } from 'carom';
import { loadLDtk, loadTiled } from 'carom/levels';
import { defineScene } from '../runtime/scene.js';

/** In tiles and frames, so that any map plays alike. */
const [SPEED, JUMP, GRAVITY] = [0.14, 0.42, 0.024];
const [SIZE, TILE_ON_SCREEN] = [400, 24];

// Shown until a map is dropped. The two slopes are one tile, flipped.
const GIDS = { ' ': 0, '#': 1, '/': 2, '\\': 2 + 0x80000000, '-': 3, H: 4 };
const ROWS = String.raw`
########################################
#                                      #
#                                      #
#                                      #
#                              H#####  #
#                              H       #
#              ----            H       #
#                              H       #
#          ---        ###      H       #
#                     ###      H       #
#       /####\        ###      H       #
#      /######\                H       #
########################################`
  .trim()
  .split('\n');
/** @param {number[][]} pairs */
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const BUILT_IN = {
  width: ROWS[0].length,
  height: ROWS.length,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [
    {
      firstgid: 1,
      tilewidth: 16,
      tileheight: 16,
      tiles: [
        {
          id: 1,
          objectgroup: { objects: [{ polygon: points([0, 16], [16, 0], [16, 16]) }] },
        },
        { id: 2, type: 'one-way', objectgroup: { objects: [{ width: 16, height: 4 }] } },
        { id: 3, type: 'ladder' },
      ],
    },
  ],
  layers: [
    {
      type: 'tilelayer',
      name: 'Tiles',
      data: [...ROWS.join('')].map((sign) => GIDS[/** @type {keyof GIDS} */ (sign)]),
    },
    {
      type: 'objectgroup',
      name: 'Shapes',
      objects: [
        { name: 'start', x: 56, y: 184, point: true },
        { x: 256, y: 180, width: 72, height: 24, ellipse: true },
        { x: 32, y: 112, width: 80, height: 8, rotation: 20 },
        {
          x: 408,
          y: 192,
          polygon: points([0, 0], [24, -20], [40, -12], [56, -24], [80, 0]),
        },
        {
          name: 'goal',
          type: 'trigger',
          x: 552,
          y: 36,
          width: 24,
          height: 24,
          ellipse: true,
        },
      ],
    },
  ],
};

/** Loads the map among `files`. A page sees no folders, so companions go by name. */
function load(/** @type {readonly SceneFile[]} */ files, /** @type {number} */ level) {
  if (files.length === 0) return loadTiled(BUILT_IN, { path: 'built-in map' });
  const nameOf = (/** @type {string} */ path) => path.split('/').at(-1)?.toLowerCase();
  const read = (/** @type {string} */ path) =>
    files.find(({ name }) => nameOf(name) === nameOf(path))?.bytes;
  const says = (/** @type {SceneFile} */ file, /** @type {RegExp} */ pattern) =>
    pattern.test(new TextDecoder().decode(file.bytes));
  const main =
    files.find(({ name }) => /\.world$/i.test(name)) ??
    files.find(({ name }) => /\.(tmx|tmj|ldtk)$/i.test(name)) ??
    files.find((file) => says(file, /<map\b|"tilesets"\s*:/)) ??
    files[0];
  const options = { read, path: main.name };
  const isLDtk = says(main, /"(jsonVersion|layerInstances)"\s*:/);
  return isLDtk
    ? loadLDtk(main.bytes, { ...options, level })
    : loadTiled(main.bytes, { ...options, fileNames: files.map(({ name }) => name) });
}

/** The layer that a body came from. @param {Body} body @returns {string} */
const layerOf = ({ data }) => data.layer ?? data.name;

/** Where the map says that the player starts, or else its middle. */
function startOf(/** @type {Level} */ level) {
  const mark = level.objects.find((object) =>
    /player|hero|start/i.test(object.name + object.class),
  );
  const { left, top, right, bottom } = mark ? bounds(mark.placed) : level.bounds;
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/**
 * Where to look, on one axis: past the level's edge only to keep the hero in view.
 * @type {(hero: number, low: number, high: number, half: number) => number}
 */
function frame(hero, low, high, half) {
  const inset = Math.min(half, (high - low) / 2);
  const inside = Math.min(Math.max(hero, low + inset), high - inset);
  return Math.min(Math.max(inside, hero - 0.8 * half), hero + 0.8 * half);
}

export default defineScene({
  title: 'Levels from Tiled and LDtk',
  about: `Drop a map here together with its tilesets, templates or level files, and
    walk about in it. Images are not needed, and nothing leaves your machine.

    \`level.addTo(world)\` makes solids grey, one-way platforms green and sensors
    amber. Dashed objects are left to the game. Number keys switch layers off and on.`,
  params: {
    view: { value: 'platformer', choices: ['platformer', 'top-down'] },
    zoom: { value: 1, min: 0.25, max: 3, step: 0.25, live: true },
    level: { value: 0, integer: true, limits: [0, 9999], label: 'LDtk level' },
  },
  controls: { arrows: 'Walk and climb', space: 'Jump', pointer: 'Go there' },
  files: 'Choose a map and its companion files',

  async setup({ params, files }) {
    let problem = '';
    const level = await load(files, params.level).catch((error) => {
      if (!(error instanceof CaromError)) throw error;
      problem = error.message;
      return load([], 0);
    });
    const world = new World();
    /** @type {Body[]} */
    let bodies = [];
    let question = '';
    try {
      bodies = level.addTo(world);
    } catch (error) {
      if (!(error instanceof CaromError && error.code === 'AMBIGUOUS_LEVEL')) throw error;
      problem = question = `Number keys make layers solid. ${error.message}`;
    }
    const names = question
      ? level.tileLayers.map(({ name }) => name)
      : bodies.map(layerOf);
    const layers = [...new Set(names)].slice(0, 9);
    const off = new Set(question ? names : []);
    const rebuild = () => {
      for (const body of bodies) body.remove();
      bodies = level.addTo(world, question ? { solid: { kind: 'cell' } } : {});
      for (const body of bodies) if (off.has(layerOf(body))) body.remove();
      bodies = bodies.filter((body) => !body.removed);
      if (question) problem = bodies.length > 0 ? '' : question;
    };

    const tile =
      level.tileLayers[0]?.tileHeight ??
      Math.max(16, (level.bounds.bottom - level.bounds.top) / 24);
    const isPlatformer = params.view === 'platformer';
    const platformer = isPlatformer && {
      maxSlope: 0.9,
      snap: tile / 4,
      stepHeight: tile / 4,
    };
    const hero = world.add(box(0.75 * tile, 0.875 * tile), { platformer });
    const zoom = () => (params.zoom * TILE_ON_SCREEN) / tile;
    const sensed = () => world.query(hero).filter((body) => body.sensor);
    let fall = 0;

    /** Puts the hero on the nearest free spot. */
    function goTo(/** @type {{ x: number, y: number }} */ { x, y }) {
      const steps = Array.from({ length: 41 }, (_, i) => ((i - 20) * tile) / 2);
      const offsets = steps.flatMap((dy) =>
        steps.map((dx) => ({ dx, dy, far: dx * dx + dy * dy })),
      );
      for (const { dx, dy } of offsets.sort((a, b) => a.far - b.far)) {
        Object.assign(hero, { x: x + dx, y: y + dy });
        if (world.query(hero).every((body) => body.sensor)) break;
      }
      fall = 0;
    }

    function aim() {
      const { left, top, right, bottom } = level.bounds;
      const half = SIZE / 2 / zoom();
      return { x: frame(hero.x, left, right, half), y: frame(hero.y, top, bottom, half) };
    }
    goTo(startOf(level));
    const camera = aim();

    return {
      world,
      expose: { level, hero },

      update(input) {
        layers.forEach((name, i) => {
          if (!input.pressed(`${i + 1}`)) return;
          if (!off.delete(name)) off.add(name);
          rebuild();
        });
        const { pressed, x, y } = input.pointer;
        if (pressed)
          goTo({
            x: camera.x + (x - SIZE / 2) / zoom(),
            y: camera.y + (y - SIZE / 2) / zoom(),
          });

        if (isPlatformer) {
          if (input.pressed('down')) hero.dropThrough();
          // Any sensor that is made of tiles serves as a ladder.
          const climbs = sensed().some((body) => 'tiles' in Object(body.data));
          fall =
            climbs && fall >= -SPEED
              ? input.y * SPEED
              : Math.min(fall + GRAVITY, 2 * JUMP);
          if (input.pressed('space') && (hero.onFloor || climbs)) fall = -JUMP;
        }
        hero.move(input.x * SPEED * tile, (isPlatformer ? fall : input.y * SPEED) * tile);
        if (fall > 0 ? hero.onFloor : hero.onCeiling) fall = 0;
        if (isPlatformer && hero.y > level.bounds.bottom + 20 * tile)
          goTo(startOf(level));

        const target = aim();
        camera.x += (target.x - camera.x) / 8;
        camera.y += (target.y - camera.y) / 8;
      },

      draw(pen) {
        pen.background('paper');
        pen.camera({ ...camera, zoom: zoom() });
        const { left, top, right, bottom } = level.bounds;
        pen.rect(left, top, right - left, bottom - top, { stroke: 'faint' });
        const added = new Set(bodies.map((body) => body.data));
        for (const object of level.objects) {
          if (object.kind === 'point')
            pen.circle(object.x, object.y, 2 / zoom(), 'violet');
          else if (!added.has(object))
            pen.shape(object.placed, { stroke: 'violet', dash: 3, alpha: 0.5 });
        }
        for (const body of bodies)
          pen.shape(body, body.sensor ? 'amber' : body.oneWay ? 'green' : 'grey');
        pen.shape(hero, { fill: sensed().length > 0 ? 'amber' : 'blue' });

        pen.camera();
        const lines = problem.match(/\S.{0,54}(?=\s|$)|\S{55}/g)?.slice(0, 8) ?? [];
        if (problem)
          pen.rect(0, 0, SIZE, 18 * lines.length + 14, { fill: 'paper', alpha: 0.9 });
        lines.forEach((line, i) => pen.text(line, 10, 16 + 18 * i, 'red'));
      },

      state: () => ({
        x: hero.x,
        y: hero.y,
        onFloor: hero.onFloor,
        camera: { ...camera },
        bodies: bodies.length,
        objects: level.objects.length,
        problem,
      }),

      readouts: () => ({
        ...(problem && { problem }),
        ...Object.fromEntries(
          layers.map((name, i) => [`${i + 1}: ${name}`, !off.has(name)]),
        ),
        objects: level.objects.length,
        ...Object.fromEntries(
          level.warnings.slice(0, 3).map((warning, i) => [`note ${i + 1}`, warning]),
        ),
      }),
    };
  },
});

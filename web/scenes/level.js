/** @import { Body } from 'carom' */
/** @import { Item, Level } from 'carom/levels' */
/** @import { Input, SceneFile } from '../runtime/types.js' */
import { CaromError, World, bounds, box, halfPlane } from 'carom';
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

/** Passes for an empty file of any kind, so that one loading finds all that are missing. */
const STAND_IN = {
  tilewidth: 16,
  tileheight: 16,
  width: 1,
  height: 1,
  object: {},
  layers: [],
  layerInstances: [],
};

const partsOf = (/** @type {string} */ path) => path.toLowerCase().split('/').reverse();
/** Dropping the zeros lets UTF-16 be recognised too. */
const textOf = (/** @type {SceneFile} */ { bytes }) =>
  new TextDecoder().decode(bytes).replace(/\0|\ufffd/g, '');
const isMarkup = (/** @type {SceneFile} */ file) => /^\s*[<{]/.test(textOf(file));
const LDTK = /"(jsonVersion|layerInstances)"\s*:/;
/** @param {SceneFile} file */
const isMap = (file) =>
  /\.(world|tmx|tmj|ldtk)$/i.test(file.name) ||
  /<map\b|"(tilesets|layerInstances)"\s*:/.test(textOf(file));

/** The file whose path ends most like `path`, since files may come without their folders.
 * @param {readonly SceneFile[]} files @param {string} path */
function findFile(files, path) {
  const wanted = partsOf(path);
  /** @param {SceneFile} file */
  const likeness = ({ name }) =>
    [...partsOf(name), null].findIndex((part, i) => part !== wanted[i]);
  return files.filter(likeness).sort((a, b) => likeness(b) - likeness(a))[0];
}

/** The first map, or the world or project that it is a part of. @param {SceneFile[]} maps */
function firstOf(maps) {
  const [name] = partsOf(maps[0].name);
  const holds = (/** @type {SceneFile} */ file) =>
    /\.(world|ldtk)$/i.test(file.name) && textOf(file).toLowerCase().includes(name);
  return maps.find(holds) ?? maps[0];
}

/**
 * Loads a map, and lists the companions that it lacks in `missing`.
 * @param {SceneFile} map @param {readonly SceneFile[]} files @param {number} level @param {string[]} missing
 * @returns {Promise<Level & { levelNames?: readonly string[] }>}
 */
async function load(map, files, level, missing) {
  const read = (/** @type {string} */ path) => {
    const file = findFile(files, path);
    if (file && isMarkup(file)) return file.bytes;
    missing.push(path);
    return STAND_IN;
  };
  const options = { read, path: map.name };
  if (LDTK.test(textOf(map))) {
    // A link holds the number of a level, which this project may not have.
    return loadLDtk(map.bytes, { ...options, level }).catch((error) => {
      if (error.code !== 'INVALID_ARGUMENT') throw error;
      return loadLDtk(map.bytes, { ...options, level: 0 });
    });
  }
  const folder = map.name.slice(0, map.name.lastIndexOf('/') + 1);
  const fileNames = files.flatMap(({ name }) =>
    name.startsWith(folder) ? name.slice(folder.length) : [],
  );
  return loadTiled(map.bytes, { ...options, fileNames });
}

/** The chosen map, or else the built-in one with what went wrong.
 * @param {readonly SceneFile[]} files @param {{ map: string, level: number }} chosen */
async function open(files, chosen) {
  const maps = files.filter(isMap);
  const map = maps.find(({ name }) => name === chosen.map) ?? (maps[0] && firstOf(maps));
  /** @type {string[]} */
  const missing = [];
  let [level, problem] = [/** @type {Awaited<ReturnType<load>> | null} */ (null), ''];
  if (files.length > 0 && !(map && isMarkup(map))) {
    const { name } = map ?? files[0];
    problem = `${name} is not a map. Choose a .tmx, .tmj or .ldtk file.`;
  } else if (map) {
    level = await load(map, files, chosen.level, missing).catch((error) => {
      if (!(error instanceof CaromError)) throw error;
      problem = `${error.message}.`;
      return null;
    });
  }
  if (missing.length > 0)
    problem = `${map.name} also needs ${missing.join(', ')}. Add those files, or the whole folder.`;
  level ??= await loadTiled(BUILT_IN, { path: 'built-in map' });
  return { maps, map, level, missing, problem };
}

/** @param {Item} item */
function isLadder({ layer, name, class: type, tags, properties }) {
  const marks = Object.keys(properties).filter((key) => properties[key] === true);
  return /ladder/i.test([layer, name, type, ...tags, ...marks].join());
}

/** Adds what the level itself marks, which is nothing if it does not tell.
 * @param {Level} level @param {World} world */
function addMarked(level, world) {
  try {
    return level.addTo(world);
  } catch (error) {
    if (error instanceof CaromError && error.code === 'AMBIGUOUS_LEVEL') return [];
    throw error;
  }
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
  about: `Drop a map here, or its folder, and walk about in it. Tilesets, templates and
    level files can follow later. Images are not needed, and nothing leaves your machine.

    \`level.addTo(world)\` makes solids grey, one-way platforms green and sensors
    amber. Dashed objects are left to the game. Tick a layer to make it collide, or press
    its number.`,
  params: {
    view: { value: 'platformer', choices: ['platformer', 'top-down'] },
    zoom: { value: 1, min: 0.25, max: 3, step: 0.25, live: true },
    map: { value: '', listed: true, label: 'Map' },
    level: { value: 0, integer: true, limits: [0, 9999], listed: true, label: 'Level' },
    // The names of those that are not as the map has them, each followed by a line break.
    layers: { value: '', listed: true, label: 'Layers that collide' },
  },
  controls: { arrows: 'Walk and climb', space: 'Jump', pointer: 'Go there' },
  files: 'A map and its companion files',
  // prettier-ignore
  fileTypes: ['.world', '.ldtk', '.tmx', '.tmj', '.json', '.xml', '.ldtkl', '.tsx', '.tsj', '.tx', '.tj'],

  async setup({ params, files }) {
    const { maps, map, level, missing, problem: fault } = await open(files, params);
    const { levelNames = [] } = level;
    const levelIndex = params.level < levelNames.length ? params.level : 0;
    const [world, ladders] = [new World(), new World()];
    let bodies = addMarked(level, world);
    const marked = new Set(bodies.map(layerOf));
    const layers = [
      ...new Set([
        ...marked,
        ...level.tileLayers.map(({ name }) => name),
        ...level.objects.map(({ layer }) => layer),
      ]),
    ];
    const switched = new Set(params.layers.split('\n').slice(0, -1));
    const isOn = (/** @type {string} */ name) => marked.has(name) !== switched.has(name);

    function addLayers() {
      for (const body of [...bodies, ...ladders.bodies]) body.remove();
      const isTicked = (/** @type {Item} */ { layer }) =>
        !marked.has(layer) && isOn(layer);
      bodies = [
        ...addMarked(level, world),
        ...level.addTo(world, {
          solid: isTicked,
          sensor: (item) => isTicked(item) && isLadder(item),
        }),
      ];
      for (const body of bodies) if (!isOn(layerOf(body))) body.remove();
      bodies = bodies.filter((body) => !body.removed);
      level.addTo(ladders, { solid: (item) => isOn(item.layer) && isLadder(item) });
    }
    addLayers();
    const problem = () =>
      fault ||
      (bodies.length > 0 ? '' : 'Nothing collides yet. Tick the layers that should.');
    // The rest give advice about code, which the lists make needless.
    const notes = level.warnings.filter((warning) => !fault && !warning.includes('`'));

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

    // Walls round the level, which leave room for a start that lies outside it.
    const start = startOf(level);
    const left = Math.min(level.bounds.left, start.x - tile / 2);
    const right = Math.max(level.bounds.right, start.x + tile / 2);
    const top = Math.min(level.bounds.top, start.y - tile / 2);
    const bottom = Math.max(level.bounds.bottom, start.y + tile / 2);
    world.add(halfPlane(left, 0, left, 1));
    world.add(halfPlane(right, 1, right, 0));
    world.add(halfPlane(0, bottom, 1, bottom));
    if (!isPlatformer) world.add(halfPlane(1, top, 0, top));

    /** Puts the hero on the nearest free spot. */
    function goTo(/** @type {{ x: number, y: number }} */ { x, y }) {
      const steps = Array.from({ length: 41 }, (_, i) => ((i - 20) * tile) / 2);
      const offsets = steps.flatMap((dy) =>
        steps.map((dx) => ({ dx, dy, far: dx * dx + dy * dy })),
      );
      const free = offsets
        .sort((a, b) => a.far - b.far)
        .map(({ dx, dy }) => ({ x: x + dx, y: y + dy }))
        .find((place) => hero.fits(place));
      Object.assign(hero, free);
      fall = 0;
    }

    /** Whether the hero is in front of a ladder, or stands on top of one. */
    const holdsLadder = () =>
      ladders.query({ shape: hero.shape, x: hero.x, y: hero.y + tile / 100 }).length > 0;

    /** Sets how fast it falls or climbs, and moves. @param {Input} input */
    function walk(input) {
      if (input.pressed('down')) hero.dropThrough();
      const held = holdsLadder() && fall >= -SPEED;
      fall = held ? input.y * SPEED : Math.min(fall + GRAVITY, 2 * JUMP);
      if (input.pressed('space') && (hero.onFloor || held)) fall = -JUMP;
      const climbs = held && fall >= -SPEED;
      // The top of a ladder is a floor, both to land on and to climb out on to.
      const landing = !held && fall > 0 && ladders.sweep(hero, 0, fall * tile);
      hero.move(input.x * SPEED * tile, fall * tile * (landing ? landing.time : 1));
      const overshoot = climbs && fall < 0 && ladders.sweep(hero, 0, tile);
      if (overshoot) hero.move(0, overshoot.time * tile);
      if (climbs || (fall > 0 ? hero.onFloor : hero.onCeiling)) fall = 0;
    }

    function aim() {
      const half = SIZE / 2 / zoom();
      return { x: frame(hero.x, left, right, half), y: frame(hero.y, top, bottom, half) };
    }
    Object.assign(hero, start);
    goTo(start);
    const camera = aim();

    return {
      world,
      missing,
      expose: { level, hero },

      update(input) {
        layers.slice(0, 9).forEach((name, i) => {
          if (!input.pressed(`${i + 1}`)) return;
          if (!switched.delete(name)) switched.add(name);
          addLayers();
        });
        const { pressed, x, y } = input.pointer;
        if (pressed)
          goTo({
            x: camera.x + (x - SIZE / 2) / zoom(),
            y: camera.y + (y - SIZE / 2) / zoom(),
          });

        if (isPlatformer) walk(input);
        else hero.move(input.x * SPEED * tile, input.y * SPEED * tile);

        const target = aim();
        camera.x += (target.x - camera.x) / 8;
        camera.y += (target.y - camera.y) / 8;
      },

      draw(pen) {
        pen.background('paper');
        pen.camera({ ...camera, zoom: zoom() });
        pen.rect(left, top, right - left, bottom - top, { stroke: 'faint' });
        for (const { name, placed } of level.tileLayers)
          if (!isOn(name)) pen.shape(placed, { fill: 'violet', alpha: 0.06 });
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
        const lines =
          problem()
            .match(/\S.{0,54}(?=\s|$)|\S{55}/g)
            ?.slice(0, 8) ?? [];
        if (lines.length > 0)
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
        problem: problem(),
      }),

      readouts: () => ({
        ...(problem() && { problem: problem() }),
        objects: level.objects.length,
        ...Object.fromEntries(
          notes.slice(0, 3).map((note, i) => [`note ${i + 1}`, note]),
        ),
      }),

      lists: () => [
        {
          param: 'map',
          items: maps.map(({ name }) => ({
            text: name,
            on: name === map.name,
            value: name,
          })),
        },
        {
          param: 'level',
          items: levelNames.map((text, i) => ({ text, on: i === levelIndex, value: i })),
        },
        {
          param: 'layers',
          many: true,
          items: layers.map((name, i) => ({
            text: `${i + 1}: ${name}`,
            on: isOn(name),
            value: layers
              .filter((other) => switched.has(other) !== (other === name))
              .map((other) => `${other}\n`)
              .join(''),
          })),
        },
      ],
    };
  },
});

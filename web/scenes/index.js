/** The scene list, in the page's order. Each id is a file in this folder, and a promise to old links. */
export const SCENES = [
  { id: 'zones', name: 'Zones', group: 'Lessons' },
  { id: 'rectangles', name: 'Rectangles', group: 'Lessons' },
  { id: 'obstacles', name: 'Obstacles', group: 'Lessons' },
  { id: 'ball', name: 'Ball', group: 'Lessons' },
  { id: 'dungeon', name: 'Dungeon', group: 'Lessons' },
  { id: 'platformer', name: 'Platformer', group: 'Showcase' },
  { id: 'billiards', name: 'Billiards', group: 'Showcase' },
  { id: 'pile', name: 'Pile', group: 'Showcase' },
  { id: 'shapes', name: 'Shapes', group: 'Showcase' },
  { id: 'light', name: 'Light', group: 'Showcase' },
  { id: 'swarm', name: 'Swarm', group: 'Showcase' },
  { id: 'level', name: 'Tiled and LDtk', group: 'Your own' },
  { id: 'blank', name: 'Blank scene', group: 'Your own' },
];

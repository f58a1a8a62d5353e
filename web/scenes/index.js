/** The scene list, in the page's order. Each id is a file in this folder, and a promise to old links. */
export const SCENES = [
  { id: 'ball', name: 'Ball', group: 'Lessons' },
  { id: 'level', name: 'Tiled and LDtk', group: 'Your own' },
  { id: 'blank', name: 'Blank scene', group: 'Your own' },
];

// The wasm exports that this API calls. Pointers and booleans are numbers, and a struct is passed by address.
// src/carom.h and src/wasm/entries.c give their meaning.

type Call = (...args: number[]) => number;

type Name =
  | 'free'
  | `status_${'name' | 'text'}`
  | ('sin' | 'cos' | 'atan2' | 'exp' | 'log')
  | `make_${'point' | 'circle' | 'box' | 'ellipse' | 'capsule' | 'rect' | 'segment' | 'chain' | 'polygon'}`
  | `make_${'sector' | 'half_plane' | 'region' | 'pixels' | 'compound' | 'stretched' | 'tilemap'}`
  | `shape_${'release' | 'describe' | 'save' | 'load'}`
  | ('overlaps' | 'find_contact' | 'find_closest' | 'sweep' | 'contains_point' | 'raycast')
  | ('bounds' | 'bounds_overlap' | 'to_global' | 'to_local' | 'outlines' | 'reach_box')
  | `default_${'body' | 'world' | 'joint'}`
  | `world_${'join' | 'joints'}`
  | `js_${'joints' | `joint_${'generation' | 'get' | 'set' | 'inspect' | 'remove'}`}`
  | `world_${'create' | 'destroy' | 'settings' | 'configure' | 'name_layer' | 'layer_name' | 'add'}`
  | `world_${'pick' | 'query' | 'pairs' | 'raycast' | 'raycast_all' | 'sweep' | 'step' | 'due_steps'}`
  | `world_${'sweep_all' | 'nearest' | 'save' | 'restore' | 'load' | 'hash'}`
  | `bulk_${'set_positions' | 'get_positions' | 'get_poses' | 'set_velocities' | 'get_velocities'}`
  | `bulk_${'move' | 'pairs' | 'pick' | 'raycast'}`
  | `js_${'get' | 'set' | 'position' | 'set_axis' | 'shape' | 'set_shape' | 'placed' | 'inspect'}`
  | `js_${'get_cell' | 'set_cell' | 'move' | 'shove' | 'drop_through' | 'fits' | 'impulse' | 'hurt' | 'knock_back'}`
  | `js_${'excluded' | 'contacts' | 'ignore' | 'remove' | 'generations' | 'awaited' | 'shape_numbers' | 'interpolate' | 'mass'}`;

export type Exports = Record<`carom_${Name}` | 'malloc' | '_initialize', Call> & {
  memory: WebAssembly.Memory;
};

// The layout of the public structs in wasm, on which src/js and other callers of the raw exports rely.
#include "carom.h"

#ifdef __wasm32__

#define AT(type, member, offset)                                                                             \
  _Static_assert(offsetof(type, member) == (offset), #type "." #member " has moved")
#define SIZE(type, size) _Static_assert(sizeof(type) == (size), #type " has changed in size")

_Static_assert(CAROM_INVALID_ARGUMENT == 1 && CAROM_OUT_OF_MEMORY == 3 && CAROM_SELF_CROSSING == 4 &&
                   CAROM_OBSTACLE_ONLY == 6 && CAROM_BAD_PARENT == 9,
               "a status has been renumbered");

SIZE(carom_placed, 48);
AT(carom_placed, x, 8);
AT(carom_placed, flip_x, 40);

AT(carom_shape_info, obstacle_only, 4);
AT(carom_shape_info, memory, 8);
AT(carom_shape_info, hash, 16);

SIZE(carom_tile_def, 12);
SIZE(carom_tilemap_def, 48);
AT(carom_tilemap_def, columns, 16);
AT(carom_tilemap_def, tile_count, 40);

AT(carom_contact, point, 16);
AT(carom_contact, depth, 32);
AT(carom_closest, normal, 32);
AT(carom_closest, distance, 48);

SIZE(carom_hit, 64);
AT(carom_hit, normal, 24);
AT(carom_hit, body, 40);
AT(carom_hit, tile, 48);
AT(carom_hit, found, 60);
AT(carom_hit, inside, 61);

SIZE(carom_world_def, 48);
AT(carom_world_def, bounds, 16);

SIZE(carom_body_def, 168);
AT(carom_body_def, vx, 32);
AT(carom_body_def, mass, 64);
AT(carom_body_def, max_slope, 112);
AT(carom_body_def, life, 136);
AT(carom_body_def, parent, 144);
AT(carom_body_def, layer, 152);
AT(carom_body_def, flip_x, 160);
AT(carom_body_def, report_hits, 167);

AT(carom_body_state, invincible_for, 16);
AT(carom_body_state, floor, 32);
AT(carom_body_state, asleep, 43);

SIZE(carom_filter, 16);
AT(carom_filter, sensors, 12);

AT(carom_move, hits, 16);
AT(carom_move, started_inside, 24);

SIZE(carom_event, 72);
AT(carom_event, time, 32);
AT(carom_event, a, 48);
AT(carom_event, type, 64);

#endif

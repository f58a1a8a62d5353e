// The public calls that take a vector, which this build passes in a SIMD register. No host can supply one, so
// their exports take its address, as they would that of any other struct.
#include "carom.h"

#ifdef CAROM_VEC_IN_REGISTER

#define EXPORT(name, ...) __attribute__((export_name(#name))) carom_status name##_by_address(__VA_ARGS__)

EXPORT(carom_make_segment, const carom_vec *from, const carom_vec *to, carom_shape **out) {
  return carom_make_segment(*from, *to, out);
}

EXPORT(carom_make_half_plane, const carom_vec *from, const carom_vec *to, carom_shape **out) {
  return carom_make_half_plane(*from, *to, out);
}

EXPORT(carom_sweep, const carom_placed *a, const carom_vec *delta, const carom_placed *b, carom_hit *out) {
  return carom_sweep(a, *delta, b, out);
}

EXPORT(carom_contains_point, const carom_placed *a, const carom_vec *point, bool *out) {
  return carom_contains_point(a, *point, out);
}

EXPORT(carom_raycast, const carom_placed *a, const carom_vec *from, const carom_vec *delta, carom_hit *out) {
  return carom_raycast(a, *from, *delta, out);
}

EXPORT(carom_to_global, const carom_placed *a, const carom_vec *point, carom_vec *out) {
  return carom_to_global(a, *point, out);
}

EXPORT(carom_to_local, const carom_placed *a, const carom_vec *point, carom_vec *out) {
  return carom_to_local(a, *point, out);
}

EXPORT(carom_body_set_position, carom_world *world, carom_body body, const carom_vec *position) {
  return carom_body_set_position(world, body, *position);
}

EXPORT(carom_world_pick, carom_world *world, const carom_vec *point, const carom_filter *filter,
       carom_body_list *out) {
  return carom_world_pick(world, *point, filter, out);
}

EXPORT(carom_world_raycast, carom_world *world, const carom_vec *from, const carom_vec *delta,
       const carom_filter *filter, carom_hit *out) {
  return carom_world_raycast(world, *from, *delta, filter, out);
}

EXPORT(carom_world_raycast_all, carom_world *world, const carom_vec *from, const carom_vec *delta,
       const carom_filter *filter, carom_hit_list *out) {
  return carom_world_raycast_all(world, *from, *delta, filter, out);
}

EXPORT(carom_world_sweep, carom_world *world, const carom_placed *a, const carom_vec *delta,
       const carom_filter *filter, carom_hit *out) {
  return carom_world_sweep(world, a, *delta, filter, out);
}

EXPORT(carom_body_move, carom_world *world, carom_body body, const carom_vec *delta, carom_response response,
       bool dry_run, carom_move *out) {
  return carom_body_move(world, body, *delta, response, dry_run, out);
}

EXPORT(carom_body_shove, carom_world *world, carom_body body, const carom_vec *delta) {
  return carom_body_shove(world, body, *delta);
}

EXPORT(carom_body_impulse, carom_world *world, carom_body body, const carom_vec *impulse) {
  return carom_body_impulse(world, body, *impulse);
}

EXPORT(carom_body_knock_back, carom_world *world, carom_body body, const carom_vec *velocity,
       double duration) {
  return carom_body_knock_back(world, body, *velocity, duration);
}

#endif

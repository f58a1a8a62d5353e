// Follows enters, leaves, touches and untouches as a game would, and checks them against the shapes, with no
// broad phase.
#ifndef CAROM_TESTS_SCRIPT_PAIRING_H
#define CAROM_TESTS_SCRIPT_PAIRING_H

#include "input.h"

#define MOST_PAIRED_BODIES 64

// For each two indices, the enter that awaits its leave.
typedef struct pairing {
  struct {
    uint32_t sensor, body; // their generations, or 0
    uint32_t count, tiles; // how many there are, and a checksum of their tiles
    bool touches;
    uint32_t ignorer, ignored; // their generations, or 0
    uint32_t parted;           // the last step that broke a joint between them
  } open[MOST_PAIRED_BODIES][MOST_PAIRED_BODIES];
  uint32_t steps;
} pairing;

static inline void follow_events(pairing *pairs, carom_event_list events) {
  pairs->steps++;
  for (int32_t i = 0; i < events.count; i++) {
    const carom_event *event = &events.items[i];
    const uint32_t a = (uint32_t)event->a, b = (uint32_t)event->b;
    INSIST(event->time >= 0 && event->time <= 1);
    INSIST(!i || event->call > event[-1].call ||
           (event->call == event[-1].call && event->time >= event[-1].time));
    if (a >= MOST_PAIRED_BODIES || b >= MOST_PAIRED_BODIES) continue;
    if (event->type == CAROM_BREAK && event->b)
      pairs->open[a][b].parted = pairs->open[b][a].parted = pairs->steps;
    if (event->type == CAROM_TOUCH || event->type == CAROM_UNTOUCH) {
      INSIST(pairs->open[a][b].touches == (event->type == CAROM_UNTOUCH));
      pairs->open[a][b].touches = event->type == CAROM_TOUCH;
    }
    if (event->type > CAROM_LEAVE) continue;
    const bool enters = event->type == CAROM_ENTER;
    const bool was_open = !enters || (event->tile.id && pairs->open[a][b].count);
    INSIST(pairs->open[a][b].sensor == (was_open ? event->a >> 32 : 0) && !pairs->open[b][a].sensor);
    INSIST(pairs->open[a][b].body == (was_open ? event->b >> 32 : 0));
    pairs->open[a][b].tiles ^= (uint32_t)(event->tile.column * 64 + event->tile.row) * 64 + event->tile.id;
    const bool is_open = pairs->open[a][b].count += enters ? 1 : UINT32_MAX;
    INSIST(is_open || !pairs->open[a][b].tiles);
    pairs->open[a][b].sensor = is_open ? event->a >> 32 : 0;
    pairs->open[a][b].body = is_open ? event->b >> 32 : 0;
  }
}

static inline void follow_ignore(pairing *pairs, carom_body first, carom_body second, bool ignored) {
  const carom_body a = (uint32_t)first > (uint32_t)second ? first : second, b = first + second - a;
  if ((uint32_t)a >= MOST_PAIRED_BODIES) return;
  pairs->open[(uint32_t)a][(uint32_t)b].ignorer = ignored ? a >> 32 : 0;
  pairs->open[(uint32_t)a][(uint32_t)b].ignored = b >> 32;
}

typedef struct seen_body {
  carom_body root; // 0 if there is no body
  carom_body_def def;
  carom_placed placed;
} seen_body;

static inline seen_body see_body(const carom_world *world, int32_t index) {
  seen_body seen = {.root = carom_world_body_at(world, index)};
  if (!seen.root) return seen;
  INSIST(!carom_body_get(world, seen.root, &seen.def) && !carom_body_placed(world, seen.root, &seen.placed));
  for (carom_body_def def = seen.def; def.parent;)
    INSIST(!carom_body_get(world, seen.root = def.parent, &def));
  return seen;
}

static inline bool are_joined_apart(const carom_world *world, int32_t i, int32_t j) {
  const carom_body a = carom_world_body_at(world, i), b = carom_world_body_at(world, j);
  for (int32_t k = 0; k < MOST_PAIRED_BODIES; k++) {
    carom_joint_state state;
    carom_joint_settings settings;
    const carom_joint joint = carom_world_joint_at(world, k);
    if (!joint || carom_joint_inspect(world, joint, &state) || carom_joint_get(world, joint, &settings))
      continue;
    if (!settings.collide && ((state.a == a && state.b == b) || (state.a == b && state.b == a))) return true;
  }
  return false;
}

static inline bool touch_is_right(bool is_open, const seen_body *a, const seen_body *b, bool can_touch) {
  carom_closest closest;
  return !is_open || (can_touch && a->def.report_touches &&
                      (carom_find_closest(&a->placed, &b->placed, &closest) || closest.distance < 0.3));
}

// Right after a step, the open pairs are those that overlap. Either answer will do for one within rounding.
static inline bool pairing_is_right(const pairing *pairs, const carom_world *world) {
  static seen_body bodies[MOST_PAIRED_BODIES];
  for (int32_t i = 0; i < MOST_PAIRED_BODIES; i++) {
    const seen_body *a = &bodies[i];
    bodies[i] = see_body(world, i);
    for (int32_t j = 0; j < i; j++) {
      const seen_body *b = &bodies[j];
      const bool is_open = pairs->open[i][j].sensor || pairs->open[j][i].sensor;
      const bool ignores = pairs->open[i][j].ignorer == carom_world_body_at(world, i) >> 32 &&
                           pairs->open[i][j].ignored == carom_world_body_at(world, j) >> 32;
      const bool meet = a->root && b->root && a->root != b->root && !ignores &&
                        !are_joined_apart(world, i, j) &&
                        a->def.collides_with >> b->def.layer & b->def.collides_with >> a->def.layer & 1;
      const bool may_pair = meet && (a->def.sensor || b->def.sensor);
      if (!touch_is_right(pairs->open[i][j].touches, a, b, meet && !may_pair) ||
          !touch_is_right(pairs->open[j][i].touches, b, a, meet && !may_pair))
        return false;
      if (!may_pair && is_open) return false;
      // A joint that breaks goes once the step is over, so its bodies may meet only in the next.
      if (!may_pair || (!is_open && pairs->open[i][j].parted == pairs->steps)) continue;
      bool overlaps;
      carom_closest closest;
      if (carom_overlaps(&b->placed, &a->placed, &overlaps) != CAROM_OK || overlaps == is_open) continue;
      if (!carom_find_closest(&b->placed, &a->placed, &closest) && fabs(closest.distance) > 1e-6)
        return false;
    }
  }
  return true;
}

#endif

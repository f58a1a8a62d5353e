#include "core/world/sensing/trails.h"

#include "core/world/family.h"
#include "core/world/parts.h"

// Where `body` is when its ancestor `top` is at `position`, rounded just as the world would round it.
static carom_vec position_with(const carom_world *world, int32_t body, int32_t top, carom_vec position) {
  if (body == top) return position;
  const carom_frame *frame = world->records[body].frame;
  carom_transform parent = body_transform(world, frame->parent);
  parent.position = position_with(world, frame->parent, top, position);
  return transform_point(&parent, frame->local);
}

// The same, with `top` also turned from its angle in the world.
static carom_vec turned_with(const carom_world *world, int32_t body, int32_t top, carom_vec position,
                             double turn) {
  const carom_vec upright = position_with(world, body, top, position);
  return turn == 0 ? upright : vec_add(position, vec_turn(vec_sub(upright, position), carom_rotation(turn)));
}

// Works out the notes of its children, which follow it, from the note at this place.
static void pass_leg_down(carom_world *world, int32_t place) {
  carom_note *note = &world->events.notes.items[place];
  const carom_leg *leg = &note->leg;
  const int32_t top = note->traveller;
  for (int32_t member = top; (member = carom_next_in_family(world, top, member)) >= 0;) {
    const double turned = leg->angle - body_frame(world, top)->global_angle;
    *++note = (carom_note){.traveller = member, .leg = *leg};
    carom_leg *own = &note->leg;
    own->from = turned_with(world, member, top, leg->from, turned);
    own->to = turned_with(world, member, top, leg->to, turned + leg->turn);
    own->angle = body_frame(world, member)->global_angle + turned;
    if (leg->turn != 0) own->arm = vec_add(vec_sub(leg->from, own->from), leg->arm);
  }
}

bool carom_note_travel(carom_world *world, int32_t body, const carom_leg *leg) {
  if (!world->sensor_count || (vec_equal(leg->from, leg->to) && leg->turn == 0)) return true;
  const int32_t first = world->events.notes.count;
  int32_t end = first;
  for (int32_t member = body; member >= 0; member = carom_next_in_family(world, body, member)) end++;
  if (!CAROM_RESERVE(world->events.notes, end)) return false;
  world->events.notes.count = end;
  world->events.notes.items[first] = (carom_note){.traveller = body, .leg = *leg};
  if (leg->turn == 0) world->events.notes.items[first].leg.arm = vec(0, 0);
  pass_leg_down(world, first);
  return true;
}

const carom_trail_entry *carom_last_entry(const carom_world *world, int32_t body) {
  const int32_t place = world->records[body].trail;
  return place ? &world->trails.entries.items[place - 1] : NULL;
}

carom_box carom_trail_box(const carom_world *world, int32_t body) {
  const carom_trail_entry *last = carom_last_entry(world, body);
  const carom_box bounds = core_bounds(&world->cores[body]);
  return last ? box_union(last->box, bounds) : bounds;
}

carom_trail_entry carom_present_entry(const carom_world *world, int32_t body) {
  const carom_core *core = &world->cores[body];
  const carom_frame *frame = body_frame(world, body);
  const carom_trail_entry *last = carom_last_entry(world, body);
  return (carom_trail_entry){.leg = {core->position, core->position, .angle = frame->global_angle},
                             .box = carom_trail_box(world, body),
                             .scale = frame->global_scale,
                             .mirror = frame->mirror,
                             .call = world->events.call,
                             .shape = core->shape,
                             .collides_with = core->collides_with,
                             .body = body,
                             .layer = core->layer,
                             .kind = TRAIL_CHANGE,
                             .causes = last ? last->causes : 0};
}

double carom_entry_radius(const carom_trail_entry *entry) {
  return min_of(vec_length(box_magnitude(entry->shape->bounds)) * entry->scale, CAROM_FAR);
}

void carom_append_entry(carom_world *world, const carom_trail_entry *entry) {
  carom_trails *trails = &world->trails;
  CAROM_ASSERT(trails->entries.items && trails->entries.count < trails->entries.capacity);
  carom_trail_entry *own = &trails->entries.items[trails->entries.count++];
  *own = *entry;
  own->previous = world->records[entry->body].trail;
  world->records[entry->body].trail = trails->entries.count;
  trails->taken++;
  trails->has_changes |= entry->kind != TRAIL_LEG;
  if (entry->shape) carom_shape_retain(entry->shape);
}

bool carom_extend_trail(carom_world *world, int32_t body, const carom_leg *leg) {
  if (!CAROM_RESERVE(world->trails.entries, world->trails.entries.count + 1)) return false;
  carom_trail_entry entry = carom_present_entry(world, body);
  const carom_vec delta = vec_sub(leg->to, leg->from);
  carom_box box = world->cores[body].extent;
  double swing = 0;
  if (leg->turn != 0 || leg->angle != entry.leg.angle) {
    box = box_grow(box_at(vec(0, 0)), carom_entry_radius(&entry));
    swing = 2 * min_of(fabs(leg->turn), 2) * vec_length(leg->arm);
  }
  box = box_shift(box, leg->from);
  // Where causes mix, this leg may start from anywhere along those before it.
  entry.causes |= 1 << leg->cause;
  if (entry.causes != 1 << leg->cause) box = box_union(box, carom_last_entry(world, body)->box);
  entry.box = box_union(entry.box, box_grow(box_swept(box, delta), swing));
  entry.leg = *leg;
  // The times are sums and differences, which rounding may put out of order. A snapshot holds them to it.
  entry.leg.since = clamp(leg->since, 0, 1);
  entry.leg.until = clamp(leg->until, entry.leg.since, 1);
  entry.kind = TRAIL_LEG;
  carom_append_entry(world, &entry);
  return true;
}

bool carom_reserve_changes(carom_world *world, const int32_t *bodies, int32_t count) {
  if (!world->trails.taken) return true;
  // A body gets one entry at most between two calls that move.
  int32_t room = 0;
  for (int32_t i = 0; i < count && room <= world->index_count; i++)
    for (int32_t member = bodies[i]; member >= 0; member = carom_next_in_family(world, bodies[i], member))
      room++;
  return CAROM_RESERVE(world->trails.entries, world->trails.entries.count + room);
}

void carom_note_change(carom_world *world, int32_t top, carom_trail_kind kind) {
  if (!world->trails.taken) return;
  for (int32_t member = top; member >= 0; member = carom_next_in_family(world, top, member)) {
    carom_trail_entry *last = (carom_trail_entry *)carom_last_entry(world, member);
    if (last && last->call == world->events.call &&
        (kind == TRAIL_START ? last->kind == TRAIL_START : last->kind != TRAIL_LEG)) {
      last->kind = (uint8_t)max_int(last->kind, (int32_t)kind);
      continue;
    }
    if (kind == TRAIL_START) world->records[member].trail = 0;
    carom_trail_entry entry = carom_present_entry(world, member);
    entry.kind = (uint8_t)kind;
    if (kind == TRAIL_START) {
      entry.box = box_empty();
      entry.shape = NULL;
    }
    carom_append_entry(world, &entry);
  }
}

void carom_take_back_entries(carom_world *world, int32_t count) {
  carom_trails *trails = &world->trails;
  for (; trails->entries.count > count; trails->taken--) {
    const carom_trail_entry *entry = &trails->entries.items[--trails->entries.count];
    world->records[entry->body].trail = entry->previous;
    carom_shape_release(entry->shape);
  }
}

void carom_clear_trails(carom_world *world) {
  carom_take_back_entries(world, 0);
  world->trails.taken = 0;
  world->trails.has_changes = false;
}

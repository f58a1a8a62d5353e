#include "core/collision/one_way.h"

#include "core/base/tolerances.h"
#include "core/collision/distance.h"

bool carom_is_walkable(carom_vec normal, carom_vec steepest) {
  return normal.y < -CAROM_SAME_ANGLE &&
         fabs(normal.x) * steepest.x + normal.y * steepest.y <= CAROM_SAME_ANGLE;
}

// The other one-way platforms around a contact.
typedef struct surroundings {
  carom_pair_search search;
  const carom_piece *platform;
  const carom_shape_cast *impact;
  double sunk;
  bool at_corner;
  bool passing;    // the mover is already part of the way through this surface
  carom_box joint; // covers the one-way platforms that meet at the contact
} surroundings;

static bool covers(const carom_piece *piece, carom_vec point) {
  for (int32_t i = 0; i < piece->hull.count; i++) {
    if (vec_dot(vec_sub(point, piece->hull.points[i]), piece->hull.normals[i]) > CAROM_ONE_WAY_MARGIN / 2)
      return false;
  }
  return true;
}

static bool buries(const carom_piece *other, const carom_piece *platform, const carom_shape_cast *impact) {
  // A sloped tile leaves the tile below it a floor for those who walk in behind the slope.
  if (other->hull.count < (platform->label.tile.id ? 4 : 3)) return false;
  return other->label.obstacle == platform->label.obstacle &&
         covers(other, vec_step(impact->point, impact->normal, CAROM_ONE_WAY_MARGIN));
}

static bool look_around(carom_pair_search *search, const carom_piece *a, const carom_piece *other) {
  surroundings *around = (surroundings *)search;
  const carom_piece *platform = around->platform;
  const carom_vec normal = around->impact->normal;
  const carom_box reach = box_grow(other->bounds, CAROM_ONE_WAY_MARGIN);
  if (!other->label.one_way || !box_meets(reach, platform->bounds)) return true;

  const bool joins = box_meets(reach, box_at(around->impact->point));
  if (joins) around->joint = box_union(around->joint, other->bounds);

  const carom_piece_distance gap = carom_pair_distance(search, a, other);
  const bool just_below =
      !piece_is_thin(a) && gap.distance <= 0 && vec_dot(gap.normal, normal) < -CAROM_ONE_WAY_OPPOSITE;
  if (gap.distance >= -CAROM_FLUSH - around->sunk && !just_below) return true;

  const bool level =
      fabs(carom_piece_extent(other, normal) - carom_piece_extent(platform, normal)) < CAROM_ONE_WAY_MARGIN;
  around->passing = level || (joins && (around->at_corner || buries(other, platform, around->impact)));
  return !around->passing;
}

// A line of one-way pieces that are joined end to end.
typedef struct surface {
  carom_pair_search search;
  carom_box ends[2]; // the pieces furthest to the left and to the right
  carom_box next[2]; // what this pass has found beyond them
} surface;

// Ends the search at a piece that the mover is part of the way through.
static bool extend_surface(carom_pair_search *search, const carom_piece *a, const carom_piece *other) {
  surface *self = (surface *)search;
  for (int side = 0; side < 2 && other->label.one_way; side++) {
    const carom_box end = self->ends[side];
    const double further = side ? other->bounds.right - end.right : end.left - other->bounds.left;
    if (!(further > 0 || box_equal(end, other->bounds)) ||
        !box_meets(box_grow(end, CAROM_ONE_WAY_MARGIN), other->bounds))
      continue;
    if (further > 0) self->next[side] = other->bounds;
    if (carom_pair_distance(search, a, other).distance < -CAROM_FLUSH) return false;
  }
  return true;
}

// A body that drops through a curved surface meets its lower pieces later, and goes through those too.
static bool drops_through_surface(const carom_one_way_rules *rules, const carom_piece *b,
                                  const carom_shape_cast *impact) {
  surface self = {carom_pair_search_of(rules->mover, rules->obstacles), .next = {b->bounds, b->bounds}};
  self.search.offset = vec_scale(rules->delta, impact->time);
  self.search.reach = vec_length(box_size(rules->mover->shape->bounds)) * rules->mover->transform.scale;
  self.search.visit = extend_surface;
  do {
    self.ends[0] = self.next[0];
    self.ends[1] = self.next[1];
    if (!carom_each_pair(&self.search)) return true;
  } while (!box_equal(self.ends[0], self.next[0]) || !box_equal(self.ends[1], self.next[1]));
  return false;
}

bool carom_one_way_blocks(void *context, const carom_piece *a, const carom_piece *b,
                          const carom_shape_cast *impact) {
  carom_one_way_rules *rules = context;
  const carom_vec normal = impact->normal, delta = rules->delta;
  const bool resting = impact->gap <= CAROM_RESTING;
  if (normal.y >= -CAROM_SAME_ANGLE) return false;
  if (resting && rules->dropping) {
    rules->dropped = true;
    return false;
  }

  if ((rules->passing || rules->dropping) && drops_through_surface(rules, b, impact)) return false;

  const bool on_face = carom_hull_has_face(&b->hull, normal);
  bool on_top = on_face;
  for (int32_t i = 0; i < b->hull.count && on_top; i++)
    on_top = b->hull.normals[i].y > normal.y - CAROM_SAME_ANGLE;
  const bool curved = b->radius > 0 || b->is_ellipse;
  surroundings around = {.platform = b,
                         .impact = impact,
                         .sunk = rules->sunk,
                         .at_corner = !on_face && !curved,
                         .joint = b->bounds};
  if (around.at_corner || !shape_is_one_piece(rules->mover->shape) ||
      !shape_is_one_piece(rules->obstacles.items[b->label.obstacle].shape)) {
    around.search = carom_pair_search_of(rules->mover, rules->obstacles);
    if (rules->arrival)
      around.search.a = rules->arrival;
    else
      around.search.offset = vec_scale(delta, impact->time);
    around.search.reach = CAROM_ONE_WAY_MARGIN;
    around.search.visit = look_around;
    if (!carom_each_pair(&around.search)) return false;
  }

  const bool falling = delta.y >= fabs(delta.x) || (resting && delta.y > 0);
  if (falling) return true;
  if (!around.at_corner) return on_top || carom_is_walkable(normal, vec(1, 1));
  // The end of a one-way platform must not lift a round mover that comes from the side. A bend is no end.
  return a->bounds.bottom <= impact->point.y + CAROM_RESTING ||
         (around.joint.left < impact->point.x - CAROM_ONE_WAY_MARGIN &&
          around.joint.right > impact->point.x + CAROM_ONE_WAY_MARGIN);
}

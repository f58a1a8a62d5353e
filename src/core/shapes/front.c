#include "core/shapes/front.h"

#include "core/base/exact.h"

enum { NONE = -1, OUTLINE = -1, DIAGONAL = -2 };

static int32_t new_link(carom_cutter *cutter, int32_t point) {
  if (!cutter->stopped && !CAROM_PUSH(cutter->links, (carom_front_link){point, NONE, NONE, OUTLINE}))
    cutter->stopped = true;
  return cutter->links.count - 1;
}

static int32_t place_of(const carom_patch *patch, int32_t point) {
  int32_t place = 0;
  while (place < patch->count - 1 && patch->corners[place] != point) place++;
  return place;
}

static carom_vec corner_of(const carom_vec *points, const carom_patch *patch, int32_t place) {
  return points[patch->corners[place % patch->count]];
}

// Adds the triangle on the side that leaves corner `place`, if the patch stays convex and small.
static bool grow_patch(const carom_vec *points, carom_patch *patch, int32_t place, int32_t apex) {
  const int32_t count = patch->count;
  if (count == CAROM_PIECE_POINTS ||
      carom_turn(corner_of(points, patch, place + count - 1), corner_of(points, patch, place), points[apex]) <
          0 ||
      carom_turn(points[apex], corner_of(points, patch, place + 1), corner_of(points, patch, place + 2)) < 0)
    return false;
  for (int32_t i = patch->count++; i > place + 1; i--) patch->corners[i] = patch->corners[i - 1];
  patch->corners[place + 1] = (uint16_t)apex;
  patch->internal_faces =
      (patch->internal_faces & ((1U << place) - 1)) | (patch->internal_faces >> (place + 1) << (place + 2));
  return true;
}

// Cuts off the corner at `middle` if it is convex, as part of a neighbouring patch where that can be done.
static bool cut_corner(carom_cutter *cutter, int32_t middle) {
  carom_front_link *links = cutter->links.items;
  if (cutter->stopped || links[middle].previous == NONE || links[middle].next == NONE) return false;
  carom_front_link *sides[] = {&links[links[middle].previous], &links[middle]},
                   *after = &links[links[middle].next];
  const int32_t corners[] = {sides[0]->point, sides[1]->point, after->point};
  const carom_vec *points = cutter->points;
  if (carom_turn(points[corners[0]], points[corners[1]], points[corners[2]]) <= 0) return false;
  if (!CAROM_RESERVE(*cutter->patches, cutter->patches->count + 1)) {
    cutter->stopped = true;
    return false;
  }

  carom_patch *patches = cutter->patches->items;
  int32_t owner = NONE, joined_side = NONE;
  for (int32_t side = 0; side < 2 && owner == NONE; side++) {
    const int32_t behind = sides[side]->behind;
    if (behind < 0 || !grow_patch(points, &patches[behind], place_of(&patches[behind], corners[side + 1]),
                                  corners[(side + 2) % 3]))
      continue;
    owner = behind;
    joined_side = side;
  }
  if (owner == NONE) {
    owner = cutter->patches->count++;
    patches[owner] = (carom_patch){3, 0, {(uint16_t)corners[0], (uint16_t)corners[1], (uint16_t)corners[2]}};
  }
  for (int32_t side = 0; side < 2; side++) {
    const int32_t behind = sides[side]->behind;
    if (side == joined_side || behind == OUTLINE) continue;
    patches[owner].internal_faces |= 1U << place_of(&patches[owner], corners[side]);
    if (behind >= 0) patches[behind].internal_faces |= 1U << place_of(&patches[behind], corners[side + 1]);
  }
  sides[0]->behind = owner;
  sides[0]->next = links[middle].next;
  after->previous = links[middle].previous;
  return true;
}

carom_front carom_front_start(carom_cutter *cutter, int32_t point) {
  const int32_t link = new_link(cutter, point);
  return (carom_front){link, link, link};
}

static void attach(carom_cutter *cutter, carom_front *front, int32_t point, bool at_right, int32_t behind) {
  const int32_t added = new_link(cutter, point);
  if (cutter->stopped) return;
  carom_front_link *links = cutter->links.items;
  const int32_t left = at_right ? front->last : added, right = at_right ? added : front->first;
  links[left].next = right;
  links[left].behind = behind;
  links[right].previous = left;
  *(at_right ? &front->last : &front->first) = front->newest = added;
  while (cut_corner(cutter, at_right ? links[added].previous : links[added].next)) continue;
}

void carom_front_extend(carom_cutter *cutter, carom_front *front, int32_t point, bool at_right) {
  attach(cutter, front, point, at_right, OUTLINE);
}

// Gives link `to` the place of link `from` at the left end of a run of links.
static void hand_over(carom_front_link *links, int32_t from, int32_t to, int32_t *last) {
  links[to].next = links[from].next;
  links[to].behind = links[from].behind;
  if (links[from].next == NONE)
    *last = to;
  else
    links[links[from].next].previous = to;
  links[from].next = NONE;
}

carom_front carom_front_split(carom_cutter *cutter, carom_front *front, int32_t point) {
  if (cutter->stopped) return *front;
  carom_front right = carom_front_start(cutter, cutter->links.items[front->newest].point);
  if (cutter->stopped) return right;
  right.last = front->last;
  hand_over(cutter->links.items, front->newest, right.first, &right.last);
  front->last = front->newest;
  attach(cutter, front, point, true, DIAGONAL);
  attach(cutter, &right, point, false, DIAGONAL);
  return right;
}

void carom_front_join(carom_cutter *cutter, carom_front *left, carom_front right) {
  if (cutter->stopped) return;
  hand_over(cutter->links.items, right.first, left->last, &right.last);
  left->last = right.last;
}

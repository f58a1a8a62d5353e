#include "core/shapes/compound.h"

#include "core/base/check.h"
#include "core/base/memory.h"
#include "core/shapes/bounds.h"
#include "core/shapes/build.h"
#include "core/shapes/shape.h"

// A copy of each part goes into a snapshot, so parts that repeat a huge shape could outgrow any memory.
#define MOST_MEMORY (1U << 30)

static carom_status index_parts(carom_shape *shape) {
  carom_compound *compound = shape->compound;
  carom_box *boxes = carom_alloc((size_t)compound->count, sizeof *boxes);
  if (!boxes) return CAROM_OUT_OF_MEMORY;
  for (int32_t i = 0; i < compound->count; i++) boxes[i] = carom_rough_bounds(&compound->parts[i]);
  compound->tree = carom_build_box_tree(boxes, compound->count);
  carom_free(boxes);
  if (!compound->tree) return CAROM_OUT_OF_MEMORY;
  shape->bounds = compound->tree->bounds;
  return CAROM_OK;
}

carom_status carom_set_compound(carom_shape *shape, const carom_placed *parts, int32_t count) {
  carom_compound *compound = carom_alloc(1, sizeof *compound + (size_t)count * sizeof(carom_collider));
  if (!compound) return CAROM_OUT_OF_MEMORY;
  shape->form = CAROM_FORM_COMPOUND;
  shape->compound = compound;
  shape->memory += (size_t)count * (sizeof(carom_collider) + 2 * sizeof(carom_box_node));
  for (; compound->count < count; compound->count++) {
    CAROM_TRY(carom_collider_of(&parts[compound->count], &compound->parts[compound->count]));
    carom_add_part(shape, parts[compound->count].shape);
  }
  if (shape->depth > CAROM_MAX_DEPTH || shape->part_count > CAROM_MAX_PARTS || shape->memory > MOST_MEMORY)
    return CAROM_LIMIT;
  return index_parts(shape);
}

carom_status carom_make_compound(const carom_placed *parts, int32_t count, carom_shape **out) {
  if (count > CAROM_MAX_PARTS) return CAROM_LIMIT;
  if (count < 1 || !parts) return count == 0 ? CAROM_EMPTY_SHAPE : CAROM_INVALID_ARGUMENT;
  carom_shape *shape = carom_new_shape(CAROM_COMPOUND, 5 * count, 0);
  if (!shape) return CAROM_OUT_OF_MEMORY;
  double *number = shape->numbers;
  for (const carom_placed *part = parts; part < parts + count; part++) {
    *number++ = part->x;
    *number++ = part->y;
    *number++ = part->angle;
    *number++ = part->scale;
    *number++ = part->flip_x;
  }
  return carom_finish_shape(shape, carom_set_compound(shape, parts, count), out);
}

void carom_compound_free(carom_compound *compound) {
  for (int32_t i = 0; i < compound->count; i++) carom_shape_release(compound->parts[i].shape);
  carom_free(compound->tree);
  carom_free(compound);
}

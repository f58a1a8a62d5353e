// References to a shape, and what it says of itself.
#include "core/shapes/shape.h"

#include "core/shapes/compound.h"
#include "core/shapes/grid.h"
#include "core/shapes/mesh.h"

void carom_shape_retain(const carom_shape *shape) {
  CAROM_ASSERT(!shape || shape->references > 0);
  if (shape) ((carom_shape *)shape)->references++;
}

void carom_shape_release(const carom_shape *shape) {
  carom_shape *owned = (carom_shape *)shape;
  CAROM_ASSERT(!owned || owned->references > 0);
  if (!owned || --owned->references > 0) return;
  if (owned->form == CAROM_FORM_MESH) carom_mesh_free(owned->mesh);
  if (owned->form == CAROM_FORM_COMPOUND) carom_compound_free(owned->compound);
  if (owned->form == CAROM_FORM_GRID) carom_grid_free(owned->grid);
  carom_free(owned);
}

carom_status carom_shape_describe(const carom_shape *shape, carom_shape_info *out) {
  if (!shape || !out) return CAROM_INVALID_ARGUMENT;
  *out = (carom_shape_info){shape->kind, shape->obstacle_only, shape->memory, shape->hash};
  return CAROM_OK;
}

#include "core/shapes/mesh.h"

#include "core/shapes/shape.h"

#include <string.h>

carom_status carom_set_mesh(carom_shape *shape, const carom_rings *rings, const carom_patches *patches) {
  const size_t piece_count = (size_t)patches->count, outline_count = (size_t)rings->point_count;
  size_t vec_count = rings->convex ? 2 * outline_count : outline_count;
  for (size_t i = 0; i < piece_count; i++) vec_count += 2 * (size_t)patches->items[i].count;
  const size_t size = vec_count * sizeof(carom_vec) + sizeof(carom_mesh) +
                      piece_count * sizeof(carom_mesh_piece) + (size_t)rings->count * sizeof(int32_t);
  carom_box *boxes = carom_alloc(piece_count, sizeof *boxes);
  carom_vec *points = boxes ? carom_alloc(1, size) : NULL;
  if (!points) {
    carom_free(boxes);
    return CAROM_OUT_OF_MEMORY;
  }

  // One block holds the points, the mesh, its pieces and its ring sizes, in falling order of alignment.
  carom_mesh *mesh = (carom_mesh *)(points + vec_count);
  carom_mesh_piece *pieces = (carom_mesh_piece *)(mesh + 1);
  *mesh = (carom_mesh){NULL,         pieces,         points,       (int32_t *)(pieces + piece_count),
                       rings->count, patches->count, rings->closed};
  memcpy(points, rings->points, outline_count * sizeof *points);
  memcpy(mesh->ring_sizes, rings->sizes, (size_t)rings->count * sizeof(int32_t));
  carom_vec *unused = points + outline_count;
  if (rings->convex) {
    shape->hull = (carom_hull){rings->point_count, points, unused};
    carom_complete_hull(&shape->hull);
    unused += outline_count;
  }
  for (size_t i = 0; i < piece_count; i++) {
    const carom_patch *patch = &patches->items[i];
    pieces[i] = (carom_mesh_piece){{patch->count, unused, unused + patch->count}, patch->internal_faces};
    for (int32_t k = 0; k < patch->count; k++) unused[k] = points[patch->corners[k]];
    boxes[i] = carom_complete_hull(&pieces[i].hull);
    unused += 2 * (size_t)patch->count;
    shape->has_thin |= patch->count < 3;
  }
  mesh->tree = carom_build_box_tree(boxes, patches->count);
  carom_free(boxes);
  shape->form = CAROM_FORM_MESH;
  shape->mesh = mesh;
  if (!mesh->tree) return CAROM_OUT_OF_MEMORY;
  shape->bounds = mesh->tree->bounds;
  shape->memory += size + 2 * piece_count * sizeof(carom_box_node);
  return CAROM_OK;
}

void carom_mesh_free(carom_mesh *mesh) {
  carom_free(mesh->tree);
  carom_free(mesh->points);
}

// How the materials of two bodies combine, and when a contact bounces.
#ifndef CAROM_DYNAMICS_MATERIALS_H
#define CAROM_DYNAMICS_MATERIALS_H

#include "core/dynamics/pieces.h"

// A body's own, or that of the tile that a piece belongs to.
static inline carom_material material_of(const step_body *body, const carom_label *label) {
  carom_material material = {body->own->friction, body->own->bounce, body->own->surface_speed};
  const carom_material *tile = label->material;
  if (!tile) return material;
  if (tile->friction != CAROM_UNSET) material.friction = tile->friction;
  if (tile->bounce != CAROM_UNSET) material.bounce = tile->bounce;
  if (tile->surface_speed != CAROM_UNSET) material.surface_speed = tile->surface_speed;
  return material;
}

static inline double bounce_of(const step_body *a, const step_body *b, const step_pieces *pieces) {
  return max_of(material_of(a, &pieces->label_a).bounce, material_of(b, &pieces->label_b).bounce);
}

// Fills in the contact's friction, bounce and surface speed.
void carom_mix_materials(const carom_step *step, const step_pieces *pieces, step_contact *contact);

// The fastest approach that is only weight, or the jostling of a crowd, and so neither bounces nor counts as
// a hit.
double carom_calm_speed(const carom_step *step, const step_body *a, const step_body *b, carom_vec normal,
                        double bounce, bool is_loaded);
// Whether two bodies that meet at this speed rebound, and do not settle against each other.
bool carom_bounces(const carom_step *step, int32_t a, int32_t b, carom_vec normal, double bounce,
                   bool is_loaded, double approach);

#endif

// How the materials of two bodies combine, and when a contact bounces.
#ifndef CAROM_DYNAMICS_CONTACTS_MATERIALS_H
#define CAROM_DYNAMICS_CONTACTS_MATERIALS_H

#include "core/dynamics/contacts/pieces.h"
#include "core/world/parts.h"

static inline double bounce_of(const step_body *a, const step_body *b, const step_pieces *pieces) {
  return max_of(material_of(a->own, pieces->label_a.material).bounce,
                material_of(b->own, pieces->label_b.material).bounce);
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

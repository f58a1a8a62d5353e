// Dropping the contacts that a seam would cause. A body that rests on one tile is no nearer to the side or
// the corner of the next than to its floor, and the floor's contact already keeps it out of both.
#ifndef CAROM_DYNAMICS_CONTACTS_BURIED_H
#define CAROM_DYNAMICS_CONTACTS_BURIED_H

#include "core/dynamics/contacts/pieces.h"

// The faces or corners that a contact is between, relative to the centre of `a`.
typedef struct step_features {
  carom_vec of_a[2], of_b[2]; // the two ends, which are the same for a corner
  uint32_t key_a, key_b;
  bool plane_holds_a, plane_holds_b; // a piece may tip over a corner that its own face lies on
  bool is_end_on;                    // an edge meets a face end on, which no tipping brings about
  // A corner of `b` that is yet to be met. On a hollow curve, only a path into the floor would meet it.
  bool is_corner_ahead;
} step_features;

step_features carom_features_of(const step_pieces *pieces, const carom_advance *advance, bool turns);
// `step->features` describes the contacts from `first` on, which all have one `a`. Those that are buried go.
void carom_drop_buried(carom_step *step, int32_t first);

#endif

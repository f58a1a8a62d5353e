#include "core/dynamics/contacts/buried.h"

// The whole face, if it is the manifold's reference, and otherwise the points of contact. `side` is 1 for
// `a`, and -1 for `b`.
static void feature_of(const carom_convex *convex, const carom_manifold *manifold, double side,
                       carom_vec origin, carom_vec out[2]) {
  const carom_hull *hull = &convex->hull;
  const bool is_reference = manifold->reference == (side > 0 ? CAROM_FACE_OF_A : CAROM_FACE_OF_B);
  carom_vec face[2] = {0};
  if (is_reference) carom_face_ends(hull, manifold->face, face);
  for (int32_t i = 0; i < 2; i++) {
    const carom_manifold_point *point = &manifold->points[i ? manifold->count - 1 : 0];
    const carom_vec end =
        is_reference ? vec_step(vec_add(convex->position, face[i]), manifold->normal, -side * convex->radius)
                     : vec_step(point->point, manifold->normal, side * point->separation / 2);
    out[i] = vec_sub(end, origin);
  }
}

// Puts the nearer point first. If the edge between the two meets the face end on, as the next segment of a
// curve meets the front of a box, only that point is kept, and this gives true.
static bool keep_nearer_end(carom_manifold *manifold) {
  const carom_manifold_point first = manifold->points[0], last = manifold->points[manifold->count - 1];
  const double lag = last.separation - first.separation;
  if (lag < 0) manifold->points[0] = last, manifold->points[1] = first;
  if (fabs(lag) <= fabs(vec_cross(manifold->normal, vec_sub(last.point, first.point)))) return false;
  manifold->count = 1;
  return true;
}

step_features carom_features_of(const step_pieces *pieces, const carom_advance *advance, bool turns) {
  carom_manifold nearer = advance->manifold;
  const carom_manifold *manifold = &nearer;
  step_features features = {
      .key_a = pieces->label_a.key, .key_b = pieces->label_b.key, .is_end_on = keep_nearer_end(&nearer)};
  features.plane_holds_a = !turns || manifold->reference != CAROM_FACE_OF_A;
  features.plane_holds_b = !turns || manifold->reference != CAROM_FACE_OF_B;
  features.is_corner_ahead = advance->time > 0 && manifold->reference != CAROM_FACE_OF_B;
  // A manifold of a later time is taken back to now, and a face of `a` is as it is turned now.
  const carom_moving *a = manifold->reference == CAROM_FACE_OF_A ? &pieces->a : &advance->a;
  feature_of(&a->convex, manifold, 1, a->centre, features.of_a);
  feature_of(&advance->b.convex, manifold, -1, vec_step(pieces->a.centre, pieces->b.path, advance->time),
             features.of_b);
  return features;
}

static bool lies_behind(const carom_vec ends[2], carom_vec on_plane, carom_vec normal) {
  return max_of(vec_dot(vec_sub(ends[0], on_plane), normal), vec_dot(vec_sub(ends[1], on_plane), normal)) <=
         CAROM_FLUSH;
}

// Whether a point is no higher than a smooth curve would rise from the contact.
static bool continues_surface(const step_contact *contact, carom_vec on_plane, carom_vec point) {
  const carom_vec way = {vec_cross(contact->normal, vec_sub(point, contact->points[0].arm_a)),
                         max_of(vec_dot(contact->normal, vec_sub(point, on_plane)) - CAROM_FLUSH, 0)};
  return fabs(way.x) >= CAROM_SMOOTH_JOINT * vec_length(way);
}

static double separation_of(const step_contact *contact) {
  return min_of(contact->points[0].separation, contact->points[contact->count - 1].separation);
}

// One contact buries another of the same piece, if the other's feature is behind its plane.
static bool buries(const step_contact *p, const step_features *of_p, const step_contact *q,
                   const step_features *of_q) {
  const double agreement = vec_dot(p->normal, q->normal);
  if (p->kind != CONTACT_PLAIN || q->kind != CONTACT_PLAIN || agreement > 1 - CAROM_FACE_MATCH) return false;
  if (separation_of(p) > max_of(separation_of(q), 0) + CAROM_FLUSH) return false;
  if (of_p->key_a == of_q->key_a)
    return (of_p->plane_holds_a || of_q->is_end_on) &&
           (lies_behind(of_q->of_b, of_p->of_b[0], p->normal) ||
            (of_q->is_corner_ahead && continues_surface(p, of_p->of_b[0], of_q->of_b[0])));
  // Tipping brings down only a face that is nearly in the plane, and never a cut between two pieces.
  return p->pair == q->pair && of_p->key_b == of_q->key_b &&
         (of_p->plane_holds_b || agreement < CAROM_SMOOTH_JOINT) &&
         lies_behind(of_q->of_a, of_p->of_a[0], vec_negate(p->normal));
}

void carom_drop_buried(carom_step *step, int32_t first) {
  if (step->contacts.count == first) return;
  step_contact *contacts = step->contacts.items + first;
  step_features *features = step->features.items;
  int32_t count = step->contacts.count - first;
  CAROM_ASSERT(step->failed || count == step->features.count);
  for (int32_t i = step->failed ? -1 : count - 1; i >= 0; i--) {
    // The continuous phase lets no piece go past its give, so an impact that left this out would never end.
    const double room = separation_of(&contacts[i]) + contacts[i].give;
    if (step->impact_count > 0 && room < min_of(CAROM_FLUSH, contacts[i].give / 2)) continue;
    bool is_buried = false;
    for (int32_t j = 0; j < count && !is_buried; j++)
      is_buried = buries(&contacts[j], &features[j], &contacts[i], &features[i]);
    if (!is_buried) continue;
    contacts[i] = contacts[--count];
    features[i] = features[count];
  }
  step->contacts.count = first + count;
}

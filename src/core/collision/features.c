#include "core/collision/features.h"

#include "core/base/tolerances.h"

carom_support carom_support_at(const carom_feature *curve, carom_vec normal) {
  return (carom_support){normal,
                         vec_add(curve->corner, carom_difference_inflation(curve->difference, normal))};
}

carom_support carom_support_along(const carom_feature *curve, double fraction) {
  const carom_vec blend = vec_step(vec_scale(curve->from.normal, 1 - fraction), curve->to.normal, fraction);
  return carom_support_at(curve, carom_unit(blend));
}

double carom_support_recedes(const void *context, carom_support support) {
  (void)context;
  return vec_cross(support.normal, support.point);
}

// False position with the Illinois correction, and a halving every third step to bound the worst case.
carom_support carom_solve_curve(const carom_feature *curve, carom_support_measure *measure,
                                const void *context, double at_from, double at_to) {
  double low = 0, high = 1, earlier_width = 1;
  carom_support found = curve->to;
  int last_side = 0;
  for (int step = 1; step <= 200 && at_to > 0 && high - low > CAROM_EPSILON * high; step++) {
    double middle = low + (high - low) * (at_from / (at_from - at_to));
    // A guess on top of an end would gain nothing, where one just past it closes the bracket.
    middle = clamp(middle, low + CAROM_EPSILON * low, high - CAROM_EPSILON * high);
    if (!(middle > low && middle < high) || (step % 3 == 0 && high - low > earlier_width / 2))
      middle = (low + high) / 2;
    if (step % 3 == 0) earlier_width = high - low;
    const carom_support support = carom_support_along(curve, middle);
    const double value = measure(context, support);
    if (value < 0) {
      if (last_side < 0) at_to /= 2;
      low = middle;
      at_from = value;
    } else {
      if (last_side > 0) at_from /= 2;
      high = middle;
      at_to = value;
      found = support;
    }
    last_side = value < 0 ? -1 : 1;
  }
  return found;
}

typedef struct feature_walk {
  carom_feature feature;
  void (*visit)(void *context, const carom_feature *feature);
  void *context;
} feature_walk;

static void advance_to(feature_walk *walk, carom_vec normal) {
  carom_feature *feature = &walk->feature;
  feature->from = feature->to;
  feature->to = carom_support_at(feature, normal);
  walk->visit(walk->context, feature);
}

void carom_each_feature(const carom_difference *d, void (*visit)(void *context, const carom_feature *feature),
                        void *context) {
  const carom_hull *hull = &d->hull;
  feature_walk walk = {{.difference = d, .corner = hull->points[0], .face = -1}, visit, context};
  carom_feature *feature = &walk.feature;
  const bool is_round = difference_is_round(d);
  if (hull->count == 1) {
    // Starting on an ellipse's axis gives exact answers along it.
    feature->to = carom_support_at(feature, d->b->is_ellipse   ? d->b->axis
                                            : d->a->is_ellipse ? d->a->axis
                                                               : vec(1, 0));
    for (int i = 0; i < 4 && is_round; i++) advance_to(&walk, vec_perp(feature->to.normal));
    return;
  }
  feature->to = carom_support_at(feature, hull->normals[0]);
  for (int32_t i = 0; i < hull->count; i++) {
    const int32_t next = (i + 1) % hull->count;
    const carom_vec normal = hull->normals[i], next_normal = hull->normals[next];
    feature->corner = hull->points[next];
    feature->face = i;
    feature->is_internal = d->internal_faces >> (i & 31) & 1;
    advance_to(&walk, normal);
    feature->face = -1;
    feature->is_internal &= d->internal_faces >> (next & 31) & 1;
    const double agreement = vec_dot(normal, next_normal);
    if (is_round && agreement < -CAROM_RIGHT_ANGLE_SLACK)
      advance_to(&walk, carom_unit(vec_perp(vec_sub(normal, next_normal))));
    if (is_round && (agreement < 0 || vec_cross(normal, next_normal) > 0))
      advance_to(&walk, next_normal);
    else
      feature->to = carom_support_at(feature, next_normal);
  }
}

#include "geometry/stretch.h"

CAROM_NOINLINE carom_spot carom_spot_facing(const carom_stretch *curve, carom_vec normal) {
  return (carom_spot){normal, vec_add(curve->corner, carom_difference_bulge(curve->difference, normal))};
}

CAROM_NOINLINE carom_spot carom_spot_along(const carom_stretch *curve, double fraction) {
  const carom_vec blend = vec_step(vec_scale(curve->from.normal, 1 - fraction), curve->to.normal, fraction);
  return carom_spot_facing(curve, carom_unit(blend));
}

double carom_spot_recedes(const void *context, carom_spot spot) {
  (void)context;
  return vec_cross(spot.normal, spot.point);
}

// False position with the Illinois correction, and a halving every third step to bound the worst case.
CAROM_COLD carom_spot carom_solve_curve(const carom_stretch *curve, carom_spot_measure *measure,
                                        const void *context, double at_from, double at_to) {
  double low = 0, high = 1, earlier_width = 1;
  carom_spot found = curve->to;
  int last_side = 0;
  for (int step = 1; step <= 200 && at_to > 0 && high - low > 0x1p-52 * high; step++) {
    double middle = low + (high - low) * (at_from / (at_from - at_to));
    // A guess on top of an end would gain nothing, where one just past it closes the bracket.
    middle = clamp(middle, low + 0x1p-52 * low, high - 0x1p-52 * high);
    if (!(middle > low && middle < high) || (step % 3 == 0 && high - low > earlier_width / 2))
      middle = (low + high) / 2;
    if (step % 3 == 0) earlier_width = high - low;
    const carom_spot spot = carom_spot_along(curve, middle);
    const double value = measure(context, spot);
    if (value < 0) {
      if (last_side < 0) at_to /= 2;
      low = middle;
      at_from = value;
    } else {
      if (last_side > 0) at_from /= 2;
      high = middle;
      at_to = value;
      found = spot;
    }
    last_side = value < 0 ? -1 : 1;
  }
  return found;
}

typedef struct stretch_walk {
  carom_stretch stretch;
  void (*visit)(void *context, const carom_stretch *stretch);
  void *context;
} stretch_walk;

CAROM_COLD static void advance_to(stretch_walk *walk, carom_vec normal) {
  carom_stretch *stretch = &walk->stretch;
  stretch->from = stretch->to;
  stretch->to = carom_spot_facing(stretch, normal);
  walk->visit(walk->context, stretch);
}

CAROM_COLD void carom_each_stretch(const carom_difference *d,
                                   void (*visit)(void *context, const carom_stretch *stretch),
                                   void *context) {
  const carom_hull *hull = &d->hull;
  stretch_walk walk = {{.difference = d, .corner = hull->points[0], .face = -1}, visit, context};
  carom_stretch *stretch = &walk.stretch;
  const bool is_round = difference_is_round(d);
  if (hull->count == 1) {
    // Starting on an ellipse's axis gives exact answers along it.
    stretch->to = carom_spot_facing(stretch, d->b->is_ellipse   ? d->b->axis
                                             : d->a->is_ellipse ? d->a->axis
                                                                : vec(1, 0));
    for (int i = 0; i < 4 && is_round; i++) advance_to(&walk, vec_perp(stretch->to.normal));
    return;
  }
  stretch->to = carom_spot_facing(stretch, hull->normals[0]);
  for (int32_t i = 0; i < hull->count; i++) {
    const int32_t next = (i + 1) % hull->count;
    const carom_vec normal = hull->normals[i], next_normal = hull->normals[next];
    stretch->corner = hull->points[next];
    stretch->face = i;
    stretch->is_cut = d->cuts >> (i & 31) & 1;
    advance_to(&walk, normal);
    stretch->face = -1;
    stretch->is_cut &= d->cuts >> (next & 31) & 1;
    const double agreement = vec_dot(normal, next_normal);
    if (is_round && agreement < -0.01) advance_to(&walk, carom_unit(vec_perp(vec_sub(normal, next_normal))));
    if (is_round && (agreement < 0 || vec_cross(normal, next_normal) > 0))
      advance_to(&walk, next_normal);
    else
      stretch->to = carom_spot_facing(stretch, next_normal);
  }
}

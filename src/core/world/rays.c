// Rays through a world. A ray nearly always meets one body well ahead of all others, so the bodies are tried
// one by one, and taken together only if two hits nearly tie.
#include "core/base/check.h"
#include "core/base/tolerances.h"
#include "core/collision/ray.h"
#include "core/world/candidates.h"
#include "core/world/casts.h"
#include "core/world/filter.h"
#include "core/world/handles.h"
#include "core/world/quick_overlap.h"

typedef struct ray {
  carom_caster caster; // `until` is the time of the first hit so far
  carom_cast_job *job;
  int32_t body, last_slow; // a tile map may be met at every stride, and one try is enough
  carom_vec from, delta;
  carom_f64x2 by_x, by_y, half_square, slack; // worked out once for is_near
  double length, margin;                      // in pixels
  double second_time;
  carom_vec outward; // of the first hit, or zero if the fast path did not find that
} ray;

// False if the body's bounds are clear of the ray up to its first hit.
static inline bool is_near(const ray *r, const carom_core *core) {
  const carom_vec to = vec_add(vec_sub(core->position, r->from), box_centre(core->extent));
  const carom_vec half = vec_scale(box_size(core->extent), 0.5 + CAROM_QUICK_TEST_MARGIN);
  // Across the ray in one lane, and along it from its middle in the other.
  const carom_f64x2 middle = r->half_square * r->caster.until;
  const carom_f64x2 away = to.x * r->by_x + to.y * r->by_y - middle;
  const carom_f64x2 room = half.x * f64x2_abs(r->by_x) + half.y * f64x2_abs(r->by_y) + middle + r->slack;
  return !i32x4_signs((carom_i32x4)(f64x2_abs(away) > room));
}

static void set_job_ray(carom_cast_job *job, const ray *r) {
  job->collider = carom_point_collider(r->from);
  job->search.box = box_at(r->from);
  job->search.delta = r->delta;
}

static void try_body(ray *r, int32_t index) {
  if (index == r->body || !search_wants(&r->job->search, &r->job->world->cores[index])) return;
  const carom_collider collider = body_collider(r->job->world, index);
  double time;
  carom_vec outward = {0, 0};
  const carom_ray_answer answer =
      carom_quick_ray(collider.shape, &collider.transform, r->from, r->delta, &time, &outward);
  if (answer == CAROM_RAY_MISSES) return;
  if (answer == CAROM_RAY_UNSURE || collider.one_way) {
    if (index == r->last_slow) return;
    r->last_slow = index;
    set_job_ray(r->job, r);
    if (!carom_cast_at_body(r->job, index, NULL)) return;
    time = r->job->impact.time;
    outward = vec(0, 0);
  }
  const double first = r->body < 0 ? CAROM_FAR : r->caster.until;
  r->second_time = min_of(r->second_time, max_of(first, time));
  r->caster.until = min_of(first, time);
  if (time >= first) return;
  r->body = index;
  r->outward = outward;
}

// The sink is the first of some rays, and `which` gives the ray for each body. Each stage has a loop of its
// own, so that its misses of the cache overlap.
static void try_bodies(carom_sink *sink, const int32_t *which, const int32_t *bodies, int32_t count) {
  ray *rays = (ray *)sink;
  const carom_core *cores = rays->job->world->cores;
  int32_t close_ones[CAROM_BATCH], kept = 0;
  for (int32_t i = 0; i < count; i++) prefetch(&cores[bodies[i]]);
  for (int32_t i = 0; i < count; i++) {
    close_ones[kept] = i;
    kept += is_near(&rays[which[i]], &cores[bodies[i]]);
  }
  for (int32_t i = 0; i < kept; i++) prefetch_shape(cores[bodies[close_ones[i]]].shape);
  for (int32_t i = 0; i < kept; i++) try_body(&rays[which[close_ones[i]]], bodies[close_ones[i]]);
}

static void start_ray(ray *r, carom_cast_job *job, const carom_vec from_and_delta[2]) {
  const carom_vec from = from_and_delta[0], delta = from_and_delta[1];
  const double margin =
      CAROM_FLUSH + vec_manhattan(vec_add(vec_abs(from), vec_abs(delta))) * CAROM_BOUNDS_MARGIN;
  // The length is never too small, even if its square is.
  const double square = vec_dot(delta, delta), length = sqrt(square + CAROM_NEARLY_ZERO),
               slack = 2 * margin * length;
  *r = (ray){.caster = {{try_bodies}, 1},
             .job = job,
             .body = -1,
             .last_slow = -1,
             .from = from,
             .delta = delta,
             .by_x = {-delta.y, delta.x},
             .by_y = {delta.x, delta.y},
             .half_square = {0, square / 2},
             .slack = {slack, slack},
             .length = length,
             .margin = margin,
             .second_time = CAROM_FAR};
}

static void follow(ray *r) {
  const carom_box start = box_grow(box_at(r->from), r->margin);
  carom_cast(r->job->world, &start, r->delta, r->job->search.layers, &r->caster);
}

static void report_hit(carom_cast_job *job, const ray *r, carom_hit *out) {
  if (vec_is_zero(r->outward)) {
    set_job_ray(job, r);
    carom_cast_at_body(job, r->body, out);
    return;
  }
  const carom_collider collider = body_collider(job->world, r->body);
  carom_describe_ray_hit(&collider, r->from, r->delta, r->caster.until, r->outward, &job->impact);
  carom_hit_of(&job->impact, out);
  out->body = body_handle(job->world, r->body);
}

// Gives the job the ray's body and time.
static carom_status finish_ray(carom_cast_job *job, const ray *r, carom_hit *out) {
  const double time = job->impact.time = r->caster.until;
  job->body = r->body;
  if (r->body < 0) return CAROM_OK;
  if (min_of(time, r->second_time - time) * r->length <= r->margin) {
    set_job_ray(job, r);
    return carom_cast_together(job, time + r->margin / (r->length + r->margin), out);
  }
  if (out) report_hit(job, r, out);
  return CAROM_OK;
}

static carom_status open_job(carom_cast_job *job, carom_world *world, const carom_vec *rays, int32_t count,
                             const carom_filter *filter) {
  CAROM_TRY(carom_check_numbers((const double *)rays, 4 * (size_t)count));
  job->world = world;
  job->is_ray = true;
  job->one_way = filter_one_way(filter);
  return carom_open_filter(world, filter, false, &job->search);
}

carom_status carom_world_raycast(carom_world *world, carom_vec from, carom_vec delta,
                                 const carom_filter *filter, carom_hit *out) {
  if (!out) return CAROM_INVALID_ARGUMENT;
  const carom_vec line[] = {from, delta};
  carom_cast_job job;
  CAROM_TRY(open_job(&job, world, line, 1, filter));
  ray r;
  start_ray(&r, &job, line);
  follow(&r);
  const carom_status status = finish_ray(&job, &r, out);
  carom_close_filter(world, filter);
  if (status == CAROM_OK && job.body < 0) *out = (carom_hit){0};
  return status;
}

carom_status carom_world_raycast_all(carom_world *world, carom_vec from, carom_vec delta,
                                     const carom_filter *filter, carom_hit_list *out) {
  if (!out) return CAROM_INVALID_ARGUMENT;
  carom_cast_job job;
  CAROM_TRY(open_job(&job, world, (carom_vec[]){from, delta}, 1, filter));
  set_job_ray(&job, &(ray){.from = from, .delta = delta});
  const carom_status status = carom_cast_at_each(&job, out);
  carom_close_filter(world, filter);
  return status;
}

// ---- Many at once --------------------------------------------------------------------------------

// Probing with many short boxes is much faster than following each ray down a tree. So the rays advance side
// by side, a stride at a time, for as long as that ends a fair share of them.
static void cast_batch(ray *rays, int32_t count, double stride) {
  const carom_world *world = rays->job->world;
  int32_t active[TREE_MOST_PROBES] = {0};
  for (int32_t i = 0; i < count; i++) active[i] = i;
  for (int32_t round = 0, before = 2 * count; stride > 0 && 8 * count < 7 * before; round++) {
    carom_entry probes[TREE_MOST_PROBES];
    for (int32_t i = 0; i < count; i++) {
      const ray *r = &rays[active[i]];
      const double share = stride / (r->length + r->margin);
      const carom_vec a = vec_step(r->from, r->delta, min_of(round * share, 1));
      const carom_vec b = vec_step(r->from, r->delta, min_of((round + 1) * share, r->caster.until));
      const carom_box box = box_grow(box_union(box_at(a), box_at(b)), 2 * r->margin);
      probes[i] = probe_of(world->broad_phase, box, UINT32_MAX, active[i]);
    }
    carom_probe(world, probes, count, &rays->caster.sink);
    before = count;
    count = 0;
    for (int32_t i = 0; i < before; i++) {
      const ray *r = &rays[active[count] = active[i]];
      count += r->caster.until * r->length > (round + 1) * stride;
    }
  }
  for (int32_t i = 0; i < count; i++) follow(&rays[active[i]]);
}

carom_status carom_bulk_raycast(carom_world *world, const carom_vec *rays, double *out_times,
                                int32_t *out_indices, int32_t count) {
  if (count < 0 || (count > 0 && (!rays || !out_times))) return CAROM_INVALID_ARGUMENT;
  carom_cast_job job;
  CAROM_TRY(open_job(&job, world, rays, count, NULL));
  carom_refresh(world, count);
  const double stride = carom_typical_leaf_size(world->broad_phase);
  ray group[TREE_MOST_PROBES];
  for (int32_t first = 0; first < count; first += TREE_MOST_PROBES) {
    const int32_t batch = min_int(count - first, TREE_MOST_PROBES);
    for (int32_t i = 0; i < batch; i++) start_ray(&group[i], &job, &rays[2 * (size_t)(first + i)]);
    cast_batch(group, batch, stride);
    for (int32_t i = 0; i < batch; i++) {
      CAROM_TRY(finish_ray(&job, &group[i], NULL));
      out_times[first + i] = job.body < 0 ? -1 : job.impact.time;
      if (out_indices) out_indices[first + i] = job.body;
    }
  }
  return CAROM_OK;
}

// Rays through a world. A ray nearly always meets one body well ahead of all others, so the bodies are tried
// one by one, and taken together only if that leaves a doubt.
#include "base/sort.h"
#include "geometry/ray.h"
#include "world/broad_phase.h"
#include "world/casts.h"
#include "world/filter.h"
#include "world/narrow.h"

typedef struct ray {
  carom_caster caster; // `until` is the time of the first hit so far
  const carom_cast_job *job;
  int32_t body, last_slow; // a tile map may be met at every stride, and one try is enough
  carom_duo from, delta;
  carom_duo by_x, half_square, slack; // worked out once for is_near
  double length, doubt;               // in pixels
  double second_time;
} ray;

// False if the body's bounds are clear of the ray up to its first hit.
CAROM_INLINE bool is_near(const ray *r, const carom_core *core) {
  const carom_duo low = box_low(core->extent), high = box_high(core->extent);
  const carom_duo to = duo_of(core->position) - r->from + (low + high) * 0.5,
                  half = (high - low) * (0.5 + DOUBT);
  // Across the ray in one lane, and along it from its middle in the other.
  const carom_duo middle = r->half_square * r->caster.until;
  const carom_duo away = to[0] * r->by_x + to[1] * r->delta - middle;
  const carom_duo room = half[0] * duo_abs(r->by_x) + half[1] * duo_abs(r->delta) + middle + r->slack;
  return !lanes_signs((carom_lanes)(duo_abs(away) > room));
}

static CAROM_NOINLINE void try_body(ray *r, int32_t index) {
  if (index == r->body || !search_wants(&r->job->search, &r->job->world->cores[index])) return;
  const carom_posed posed = body_posed(r->job->world, index);
  carom_quick_hit hit;
  const carom_ray_answer answer =
      carom_quick_ray(posed.shape, &posed.transform, vec_of(r->from), vec_of(r->delta), &hit);
  if (answer == CAROM_RAY_MISSES) return;
  if (answer == CAROM_RAY_UNSURE) {
    carom_impact impact;
    if (index == r->last_slow) return;
    r->last_slow = index;
    if (!carom_ray_among(vec_of(r->from), vec_of(r->delta), one_obstacle(&posed), &impact)) return;
    hit.time = impact.time;
  }
  const double first = r->body < 0 ? CAROM_FAR : r->caster.until;
  r->second_time = min_of(r->second_time, max_of(first, hit.time));
  r->caster.until = min_of(first, hit.time);
  r->body = hit.time < first ? index : r->body;
}

static void visit(carom_caster *caster, int32_t index) {
  ray *r = (ray *)caster;
  if (is_near(r, &r->job->world->cores[index])) try_body(r, index);
}

static void aim(ray *r, const carom_cast_job *job, const carom_vec from_and_delta[2]) {
  const carom_duo from = duo_of(from_and_delta[0]), delta = duo_of(from_and_delta[1]);
  const double doubt = CAROM_FLUSH + duo_sum(duo_abs(from) + duo_abs(delta)) * BOUNDS_ROUNDING;
  // The length is never too small, even if its square is.
  const double square = duo_dot(delta, delta), length = sqrt(square + 1e-300), slack = 2 * doubt * length;
  *r = (ray){{visit, 1},     job,    -1,    -1,       from, delta, {-delta[1], delta[0]}, {0, square / 2},
             {slack, slack}, length, doubt, CAROM_FAR};
}

static CAROM_NOINLINE void follow(ray *r) {
  const carom_box start = box_grow(box_at(vec_of(r->from)), r->doubt);
  carom_cast(r->job->world, &start, vec_of(r->delta), r->job->search.layers, &r->caster);
}

static void take_aim(carom_cast_job *job, const ray *r) {
  job->posed.transform.position = vec_of(r->from);
  job->search.box = box_at(vec_of(r->from));
  job->search.delta = vec_of(r->delta);
}

// Of `job->body` alone.
static CAROM_NOINLINE bool report_alone(carom_cast_job *job, carom_hit *out) {
  const carom_posed posed = carom_body_posed(job->world, job->body);
  if (!carom_ray_among(job->posed.transform.position, job->search.delta, one_obstacle(&posed), &job->impact))
    return false;
  carom_report_hit(&job->posed, one_obstacle(&posed), &job->impact, out);
  out->body = body_handle(job->world, job->body);
  return true;
}

// Gives the job the ray's body and time.
static CAROM_NOINLINE carom_status conclude(carom_cast_job *job, const ray *r, carom_hit *out) {
  const double time = job->impact.time = r->caster.until;
  job->body = r->body;
  if (r->body < 0) return CAROM_OK;
  take_aim(job, r);
  if (min_of(time, r->second_time - time) * r->length <= r->doubt)
    return carom_cast_together(job, time + r->doubt / (r->length + r->doubt), out);
  if (out) report_alone(job, out);
  return CAROM_OK;
}

static CAROM_COLD carom_status open_job(carom_cast_job *job, carom_world *world, const carom_vec *rays,
                                        int32_t count, const carom_filter *filter) {
  CAROM_TRY(carom_check_numbers((const double *)rays, 4 * (size_t)count));
  job->world = world;
  job->posed = carom_posed_point(vec(0, 0));
  job->is_ray = true;
  return carom_open_filter(world, filter, false, &job->search);
}

carom_status carom_world_raycast(carom_world *world, carom_vec from, carom_vec delta,
                                 const carom_filter *filter, carom_hit *out) {
  if (!out) return CAROM_INVALID_ARGUMENT;
  const carom_vec line[] = {from, delta};
  carom_cast_job job;
  CAROM_TRY(open_job(&job, world, line, 1, filter));
  ray r;
  aim(&r, &job, line);
  follow(&r);
  carom_hit hit = {0};
  const carom_status status = conclude(&job, &r, &hit);
  carom_close_filter(world, filter);
  if (status == CAROM_OK) *out = hit;
  return status;
}

static bool is_hit_sooner(const void *context, int32_t a, int32_t b) {
  const carom_hit *hits = context;
  return hits[a].time != hits[b].time ? hits[a].time < hits[b].time : a < b;
}

CAROM_COLD carom_status carom_world_raycast_all(carom_world *world, carom_vec from, carom_vec delta,
                                                const carom_filter *filter, carom_hit_list *out) {
  if (!out) return CAROM_INVALID_ARGUMENT;
  carom_cast_job job;
  CAROM_TRY(open_job(&job, world, (carom_vec[]){from, delta}, 1, filter));
  take_aim(&job, &(ray){.from = duo_of(from), .delta = duo_of(delta)});
  const bool gathered = carom_gather(world, &job.search, &world->found) && carom_sort_newest_first(world);
  carom_close_filter(world, filter);
  if (!gathered || !CAROM_RESERVE(world->hits, 2 * world->found.count)) return CAROM_OUT_OF_MEMORY;

  // The hits go in the upper half of the list, and are copied down in order.
  carom_hit *hits = world->hits.items;
  int32_t *order = world->found.items, count = 0;
  for (int32_t i = 0; i < world->found.count; i++) {
    job.body = world->found.items[i];
    order[count] = world->found.count + count;
    count += report_alone(&job, &hits[order[count]]);
  }
  carom_sort(order, count, is_hit_sooner, hits);
  for (int32_t i = 0; i < count; i++) hits[i] = hits[order[i]];
  *out = (carom_hit_list){hits, count};
  return CAROM_OK;
}

// ---- Many at once --------------------------------------------------------------------------------

typedef struct volley {
  carom_sink sink;
  ray rays[TREE_MOST_PROBES];
} volley;

static void try_bodies(carom_sink *sink, const int32_t *rays, const int32_t *bodies, int32_t count) {
  volley *v = (volley *)sink;
  const carom_core *cores = v->rays->job->world->cores;
  int32_t worthy[CAROM_BATCH], kept = 0;
  for (int32_t i = 0; i < count; i++) {
    worthy[kept] = i;
    kept += is_near(&v->rays[rays[i]], &cores[bodies[i]]);
  }
  for (int32_t i = 0; i < kept; i++) fetch_shape(cores[bodies[worthy[i]]].shape);
  for (int32_t i = 0; i < kept; i++) try_body(&v->rays[rays[worthy[i]]], bodies[worthy[i]]);
}

// Probing with many short boxes is much faster than following each ray down a tree. So the rays advance side
// by side, a stride at a time, for as long as that ends a fair share of them.
static void fly(volley *v, int32_t count, double stride) {
  const carom_world *world = v->rays->job->world;
  int32_t flying[TREE_MOST_PROBES] = {0};
  for (int32_t i = 0; i < count; i++) flying[i] = i;
  for (int32_t round = 0, before = 2 * count; stride > 0 && 8 * count < 7 * before; round++) {
    carom_entry probes[TREE_MOST_PROBES];
    for (int32_t i = 0; i < count; i++) {
      const ray *r = &v->rays[flying[i]];
      const double share = stride / (r->length + r->doubt);
      const carom_duo a = r->from + r->delta * min_of(round * share, 1);
      const carom_duo b = r->from + r->delta * min_of((round + 1) * share, r->caster.until);
      const carom_box box = box_between(duo_min(a, b) - 2 * r->doubt, duo_max(a, b) + 2 * r->doubt);
      probes[i] = probe_of(world->broad_phase, box, UINT32_MAX, flying[i]);
    }
    carom_probe(world, probes, count, &v->sink);
    before = count;
    count = 0;
    for (int32_t i = 0; i < before; i++) {
      const ray *r = &v->rays[flying[count] = flying[i]];
      count += r->caster.until * r->length > (round + 1) * stride;
    }
  }
  for (int32_t i = 0; i < count; i++) follow(&v->rays[flying[i]]);
}

carom_status carom_bulk_raycast(carom_world *world, const carom_vec *rays, double *out_times,
                                int32_t *out_indices, int32_t count) {
  if (count < 0 || (count > 0 && (!rays || !out_times))) return CAROM_INVALID_ARGUMENT;
  carom_cast_job job;
  CAROM_TRY(open_job(&job, world, rays, count, NULL));
  carom_refresh(world, count);
  const double stride = carom_typical_reach(world->broad_phase);
  volley v;
  v.sink.take = try_bodies;
  for (int32_t first = 0; first < count; first += TREE_MOST_PROBES) {
    const int32_t batch = min_int(count - first, TREE_MOST_PROBES);
    for (int32_t i = 0; i < batch; i++) aim(&v.rays[i], &job, &rays[2 * (size_t)(first + i)]);
    fly(&v, batch, stride);
    for (int32_t i = 0; i < batch; i++) {
      CAROM_TRY(conclude(&job, &v.rays[i], NULL));
      out_times[first + i] = job.body < 0 ? -1 : job.impact.time;
      if (out_indices) out_indices[first + i] = job.body;
    }
  }
  return CAROM_OK;
}

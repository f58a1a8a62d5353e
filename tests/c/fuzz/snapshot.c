// Any snapshot with a good checksum: it is refused with the world unchanged, or gives a world that works.
#include "script/script.h"

static void use_world(carom_world *world) {
  carom_event_list events;
  carom_body_list bodies;
  carom_hit hit;
  carom_move move;
  carom_touch_list touches;
  carom_joint_state joint;
  for (int round = 0; round < 3; round++) {
    INSIST(carom_world_step(world, 1, &events) == CAROM_OK && carom_world_pairs(world, &bodies) == CAROM_OK);
    INSIST(carom_world_raycast(world, (carom_vec){-50, -40}, (carom_vec){300, 200}, NULL, &hit) == CAROM_OK);
    for (int32_t index = round; index < 24; index += 3) {
      const carom_body body = carom_world_body_at(world, index);
      carom_body_move(world, body, (carom_vec){7, 3}, CAROM_SLIDE, false, &move);
      carom_body_shove_turning(world, body, (carom_vec){-2, -5}, index % 2 * 0.1);
      carom_body_contacts(world, body, &touches);
      carom_joint_inspect(world, carom_world_joint_at(world, index), &joint);
      if (index % 5 == 0) carom_joint_remove(world, carom_world_joint_at(world, index));
      if (index % 4 == 0) carom_body_remove(world, body);
    }
  }
  // Whatever it has become, it can be saved again.
  carom_bytes bytes;
  carom_world *copy;
  INSIST(carom_world_save(world, false, &bytes) == CAROM_OK);
  INSIST(carom_world_load(bytes.data, bytes.size, &copy) == CAROM_OK && hash_of(copy) == hash_of(world));
  carom_world_destroy(copy);
  carom_free(bytes.data);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size < sizeof(uint64_t)) return 0;
  uint8_t *forged = malloc(size);
  INSIST(forged);
  const uint64_t checksum = carom_hash_bytes(0, data, size - sizeof checksum);
  memcpy(forged, data, size - sizeof checksum);
  memcpy(forged + size - sizeof checksum, &checksum, sizeof checksum);

  static script host;
  start_script(&host, NULL, 0);
  const uint64_t before = hash_of(host.world);
  if (carom_world_restore(host.world, forged, size) == CAROM_OK) {
    use_world(host.world);
  } else {
    INSIST(hash_of(host.world) == before);
  }
  end_script(&host);
  free(forged);
  return 0;
}

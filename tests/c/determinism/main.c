// Prints one hash for 10,000 steps: of every answer and event, and of the bytes of snapshots on the way.
#include "fairground.h"

#include <inttypes.h>

int main(void) {
  carom_world *world = make_fairground();
  uint64_t digest = 0, hash;
  int seen[CAROM_BREAK + 1] = {0};
  for (int frame = 0; frame < 10000; frame++) {
    run_fairground(world, frame, &digest, seen);
    if (frame % 250) continue;
    carom_bytes bytes;
    MUST(carom_world_save(world, frame % 500, &bytes));
    digest = carom_hash_bytes(digest, bytes.data, bytes.size);
    MUST(carom_world_restore(world, bytes.data, bytes.size));
    carom_free(bytes.data);
  }
  for (int type = CAROM_ENTER; type <= CAROM_BREAK; type++) INSIST(seen[type] > 0);
  MUST(carom_world_hash(world, &hash));
  printf("%016" PRIx64 "\n", carom_hash_mix(digest, hash));
  carom_world_destroy(world);
  return 0;
}

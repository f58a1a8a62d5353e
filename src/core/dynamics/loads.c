#include "core/dynamics/loads.h"

static void destroy(void *loads) {
  carom_free(((carom_loads *)loads)->items);
  carom_free(loads);
}

carom_loads *carom_own_loads(carom_world *world) {
  return carom_extend(&world->contacts, sizeof(carom_loads), destroy);
}

#include "core/dynamics/contacts/cache.h"

static void destroy(void *cache) {
  carom_free(((carom_contact_cache *)cache)->items);
  carom_free(cache);
}

carom_contact_cache *carom_own_contact_cache(carom_world *world) {
  return carom_extend(&world->contacts, sizeof(carom_contact_cache), destroy);
}

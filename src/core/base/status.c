#include "carom.h"

#define NAME_AND_TEXT(name, text) {#name, text},

static const struct {
  const char *name, *text;
} statuses[] = {CAROM_STATUS_TABLE(NAME_AND_TEXT){"UNKNOWN", "this is not a status"}};

static size_t row_of(carom_status status) {
  const size_t unknown = sizeof statuses / sizeof *statuses - 1;
  return (size_t)status < unknown ? (size_t)status : unknown;
}

const char *carom_status_name(carom_status status) { return statuses[row_of(status)].name; }
const char *carom_status_text(carom_status status) { return statuses[row_of(status)].text; }

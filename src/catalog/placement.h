/* Structure placements: as JSON, and as repeated pages change them. */
#ifndef BINDER_CATALOG_PLACEMENT_H
#define BINDER_CATALOG_PLACEMENT_H

#include "base/io/json.h"
#include "catalog/rules.h"

Placement placement_read(JsonReader *reader, const cJSON *object);
void placement_write(cJSON *object, const Placement *placement);

/* `pages` times the structure's vanilla rate, up to one start a chunk. */
Placement placement_for_pages(const Rule *structure, int32_t pages);

#endif

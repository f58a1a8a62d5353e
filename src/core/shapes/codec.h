// Shapes as bytes.
#ifndef CAROM_SHAPES_CODEC_H
#define CAROM_SHAPES_CODEC_H

#include "core/base/bytes.h"

void carom_shape_write(const carom_shape *shape, carom_writer *writer);

#endif

// Smooth-edged drawing into a square of 0x00bbggrr pixels. It needs no GPU, so every browser shows the
// same picture. Coordinates are in scene pixels, and any value is safe: pictures may be a stranger's.
#ifndef STAGE_RASTER_H
#define STAGE_RASTER_H

#include <stdbool.h>
#include <stdint.h>

enum { SCENE_SIZE = 400 };

// Returns false when memory runs out.
bool raster_target(uint32_t *pixels, int size);

// Starts a picture on squared paper. Colours are 0xrrggbb.
void raster_begin(uint32_t paper, uint32_t rule);
// False if the picture asked for more work than one frame may take, and some of it was left out.
bool raster_complete(void);

// Sets the colour of what follows.
void raster_ink(uint32_t colour, float alpha);

// `xy` holds `count` numbers, in pairs; a pair of NaN lifts the pen. Fills follow the non-zero rule.
void raster_fill(const float *xy, int count);
void raster_stroke(const float *xy, int count, float width, float dash);

// `xyr` holds `count` numbers: the centre and half the width of each.
void raster_discs(const float *xyr, int count);
void raster_squares(const float *xyr, int count);
void raster_ring(float x, float y, float radius, float width);

// One byte of coverage a pixel, placed in the target's own pixels.
void raster_mask(const uint8_t *mask, int left, int top, int width, int height);

#endif

// The playground's canvas, as an SDL window. web/page/stage.js is its only caller.
#ifndef STAGE_H
#define STAGE_H

#include <stdbool.h>

bool stage_open(void);
// `size` is in device pixels. Returns false if there is no memory for it.
bool stage_resize(int size);
void stage_present(void);

// Starts reporting keys and the pointer, as they happen, to the page's callbacks.
void stage_listen(void);
void stage_release_keys(void);
bool stage_mouse_is_down(void);
// Bits 0 to 3 are left, right, up and down, on any gamepad's stick or pad; 4 to 7 are its face buttons.
int stage_gamepad(void);

#endif

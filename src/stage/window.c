#include "raster.h"
#include "stage.h"

#include <SDL.h>

static SDL_Window *window;

bool stage_open(void) {
  // Without this SDL would take every key on the page, text fields' too.
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
  SDL_InitSubSystem(SDL_INIT_JOYSTICK); // A page may be denied gamepads, and then does without.
  window = SDL_CreateWindow(NULL, 0, 0, SCENE_SIZE, SCENE_SIZE, 0);
  return window != NULL;
}

// The window is sized in device pixels because SDL 2.26's surface ignores SDL_WINDOW_ALLOW_HIGHDPI.
bool stage_resize(int size) {
  SDL_SetWindowSize(window, size, size);
  SDL_Surface *surface = SDL_GetWindowSurface(window);
  return surface && raster_target(surface->pixels, size);
}

void stage_present(void) { SDL_UpdateWindowSurface(window); }

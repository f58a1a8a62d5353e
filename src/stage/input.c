#include "stage.h"

#include <SDL.h>

// In callbacks.js.
void page_key(const char *label, int position, bool down);
void page_mouse(int x, int y);
void page_finger(float x, float y);
void page_button(bool down);

enum { STICK_THRESHOLD = 14000, FACE_BUTTONS = 4 };
// Where the standard gamepad layout has its pad.
enum { PAD_UP = 12, PAD_DOWN, PAD_LEFT, PAD_RIGHT };

// The first finger down is the pointer until it lifts.
static void follow_finger(const SDL_TouchFingerEvent *event) {
  static bool following;
  static SDL_FingerID finger;
  if (event->type == SDL_FINGERDOWN && !following)
    finger = event->fingerId;
  else if (!following || event->fingerId != finger)
    return;
  following = event->type != SDL_FINGERUP;
  page_finger(event->x, event->y);
  page_button(following);
}

// Passes each event on at once and keeps it out of SDL's queue, which nothing would empty during a pause.
static int report(void *unused, SDL_Event *event) {
  (void)unused;
  switch (event->type) {
  case SDL_KEYDOWN:
  case SDL_KEYUP:
    page_key(SDL_GetKeyName(event->key.keysym.sym), event->key.keysym.scancode, event->type == SDL_KEYDOWN);
    break;
  case SDL_MOUSEMOTION: page_mouse(event->motion.x, event->motion.y); break;
  case SDL_MOUSEBUTTONDOWN:
    page_mouse(event->button.x, event->button.y);
    if (event->button.button == SDL_BUTTON_LEFT) page_button(true);
    break;
  case SDL_FINGERDOWN:
  case SDL_FINGERMOTION:
  case SDL_FINGERUP: follow_finger(&event->tfinger); break;
  default: break;
  }
  return 0;
}

void stage_listen(void) {
  SDL_SetEventFilter(report, NULL);
  SDL_StopTextInput();
  // SDL cancels the browser's own handling of the mouse events that it reports. The wheel must still scroll,
  // and a cancelled release, anywhere on the page, leaves Firefox's sliders stuck to the mouse.
  SDL_EventState(SDL_MOUSEWHEEL, SDL_IGNORE);
  SDL_EventState(SDL_MOUSEBUTTONUP, SDL_IGNORE);
}

void stage_release_keys(void) { SDL_ResetKeyboard(); }

bool stage_mouse_is_down(void) { return SDL_GetMouseState(NULL, NULL) & SDL_BUTTON_LMASK; }

static bool is_pushed(SDL_Joystick *pad, int button, int axis, int sign) {
  return SDL_JoystickGetButton(pad, button) || SDL_JoystickGetAxis(pad, axis) * sign > STICK_THRESHOLD;
}

int stage_gamepad(void) {
  int bits = 0;
  if (SDL_NumJoysticks() > 0) SDL_JoystickUpdate();
  for (int i = 0; i < SDL_NumJoysticks(); i++) {
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(i));
    if (!pad) pad = SDL_JoystickOpen(i);
    if (!pad) continue;
    bits |= is_pushed(pad, PAD_LEFT, 0, -1) | is_pushed(pad, PAD_RIGHT, 0, 1) << 1;
    bits |= is_pushed(pad, PAD_UP, 1, -1) << 2 | is_pushed(pad, PAD_DOWN, 1, 1) << 3;
    for (int face = 0; face < FACE_BUTTONS; face++) bits |= SDL_JoystickGetButton(pad, face) << (4 + face);
  }
  return bits;
}

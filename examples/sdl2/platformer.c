// Run with the arrow keys and jump with the space bar. Given a number, it stops after that many frames.
#include <SDL.h>
#include <carom.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIZE = 400, FRAME_MS = 16, RUN_SPEED = 3, JUMP_SPEED = 10 };

static void check(carom_status status) {
  if (status == CAROM_OK) return;
  fprintf(stderr, "%s\n", carom_status_text(status));
  exit(EXIT_FAILURE);
}

static carom_body add_ground(carom_world *world) {
  const carom_vec outline[] = {{0, 360}, {160, 360}, {280, 300}, {400, 300}, {400, 400}, {0, 400}};
  const int32_t point_count = SDL_arraysize(outline);
  carom_shape *shape;
  check(carom_make_polygon(outline, &point_count, 1, NULL, &shape));

  carom_body_def def = carom_default_body();
  carom_body ground;
  check(carom_world_add(world, shape, &def, &ground));
  carom_shape_release(shape);
  return ground;
}

static carom_body add_hero(carom_world *world) {
  carom_shape *shape;
  check(carom_make_capsule(20, 32, &shape));

  carom_body_def def = carom_default_body();
  def.x = def.y = 60;
  def.dynamic = def.platformer = true;
  carom_body hero;
  check(carom_world_add(world, shape, &def, &hero));
  carom_shape_release(shape);
  return hero;
}

static void steer(carom_world *world, carom_body hero) {
  const Uint8 *keys = SDL_GetKeyboardState(NULL);
  carom_body_state state;
  carom_body_def def;
  check(carom_body_inspect(world, hero, &state));
  check(carom_body_get(world, hero, &def));
  def.vx = RUN_SPEED * (keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]);
  if (keys[SDL_SCANCODE_SPACE] && state.on_floor) def.vy = -JUMP_SPEED;
  check(carom_body_set(world, hero, &def));
}

// Each of these bodies has one closed outline: a count, a flag, and then the points.
static void draw(SDL_Renderer *renderer, const carom_world *world, carom_body body) {
  carom_placed placed;
  carom_bytes bytes;
  check(carom_body_placed(world, body, &placed));
  check(carom_outlines(&placed, (carom_box){0, 0, SIZE, SIZE}, 0.25, &bytes));
  const double *outline = (const double *)bytes.data;
  const carom_vec *points = (const carom_vec *)(outline + 2);
  int count = bytes.size ? (int)outline[0] : 0;
  for (int i = 0; i < count; i++) {
    carom_vec from = points[i], to = points[(i + 1) % count];
    SDL_RenderDrawLineF(renderer, (float)from.x, (float)from.y, (float)to.x, (float)to.y);
  }
  carom_free(bytes.data);
}

int main(int argc, char **argv) {
  long frames = argc > 1 ? strtol(argv[1], NULL, 10) : -1;
  SDL_Window *window;
  SDL_Renderer *renderer;
  if (SDL_Init(SDL_INIT_VIDEO) || SDL_CreateWindowAndRenderer(SIZE, SIZE, 0, &window, &renderer)) {
    fprintf(stderr, "%s\n", SDL_GetError());
    return EXIT_FAILURE;
  }

  // Time is counted in frames.
  carom_world_def settings = carom_default_world();
  settings.gravity = (carom_vec){0, 0.5};
  settings.bounds = (carom_box){0, 0, SIZE, SIZE};
  carom_world *world;
  check(carom_world_create(&settings, &world));
  carom_body ground = add_ground(world), hero = add_hero(world);

  for (long frame = 0; frame != frames && !SDL_QuitRequested(); frame++) {
    carom_event_list events;
    steer(world, hero);
    check(carom_world_step(world, 1, &events));

    SDL_SetRenderDrawColor(renderer, 24, 28, 36, 255);
    SDL_RenderClear(renderer);
    SDL_SetRenderDrawColor(renderer, 240, 200, 90, 255);
    draw(renderer, world, ground);
    draw(renderer, world, hero);
    SDL_RenderPresent(renderer);
    SDL_Delay(FRAME_MS);
  }

  carom_body_def end;
  check(carom_body_get(world, hero, &end));
  printf("The hero stands at %.6g, %.6g.\n", end.x, end.y);
  carom_world_destroy(world);
  SDL_Quit();
  return EXIT_SUCCESS;
}

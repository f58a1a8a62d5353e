// An Emscripten library: what input.c calls. The page supplies the functions when it makes the module.
/* global addToLibrary, Module, UTF8ToString */
addToLibrary({
  page_key__deps: ['$UTF8ToString'],
  page_key: (label, position, down) => Module['onKey'](UTF8ToString(label), position, Boolean(down)),
  page_mouse: (x, y) => Module['onMouse'](x, y),
  page_finger: (x, y) => Module['onFinger'](x, y),
  page_button: (down) => Module['onButton'](Boolean(down)),
});

# The playground: the SDL2 stage, and the parts of the page, each a classic script that opens from disk.

STAGE := $(BUILD)/stage/stage.cjs
STAGE_EXPORTS := malloc free $(addprefix stage_,open resize present listen release_keys mouse_is_down gamepad) \
  $(addprefix raster_,begin complete ink fill stroke discs squares ring mask)
COMMA := ,
STAGE_LINK := -Os --no-entry --js-library src/stage/callbacks.js -sSINGLE_FILE -sMODULARIZE -sENVIRONMENT=web \
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 $(WASM_LINK) -sEXPORTED_RUNTIME_METHODS=createContext,HEAPU8 \
  -sEXPORTED_FUNCTIONS=$(subst $() ,$(COMMA),$(addprefix _,$(STAGE_EXPORTS)))

$(eval $(call variant,stage,$(EMCC) @$(SDL_FLAGS) $(STRICT_FLAGS) $(WASM_FEATURES) -O3,$(SDL_FLAGS)))
$(eval $(call program,stage,stage.cjs,$(wildcard src/stage/*.c),$$(STAGE_LINK)))
$(STAGE): src/stage/callbacks.js

PARTS := $(addprefix $(DIST)/playground-,$(addsuffix .js,page stage sandbox levels editor download))
$(PARTS): $(DIST)/playground-%.js: $(wildcard scripts/playground/*.mjs) $(NOTICE_SOURCES) $(NODE_MODULES)
	node scripts/playground/bundle.mjs $* $@ $(STAGE)

$(DIST)/playground-page.js: $(call files,web/page web/runtime web/scenes,*.js)
$(DIST)/playground-stage.js: $(STAGE)
$(DIST)/playground-sandbox.js: $(call files,web/sandbox web/runtime,*.js) $(DIST)/carom.js
$(DIST)/playground-levels.js: $(DIST)/levels.js
$(DIST)/playground-editor.js: $(call files,web/editor,*.js) $(LIBRARY_SOURCES) web/runtime/types.d.ts
$(DIST)/playground-download.js: web/index.html $(call files,web/styles,*.css)

PAGE_NOTICES := $(DIST)/playground-notices.txt
$(PAGE_NOTICES): $(DIST)/carom.js $(PARTS)
	node scripts/notices/page.mjs $@ $^

PAGE_REFERENCE := $(DIST)/playground-reference.html
$(PAGE_REFERENCE): scripts/playground/manual.mjs docs/api.md docs/playground.md $(NODE_MODULES)
	mkdir -p $(@D) && node $< $@

DIST_FILES += $(PARTS) $(PAGE_NOTICES) $(PAGE_REFERENCE)

# The tests of the notices read the page and download a scene.
test-package: site

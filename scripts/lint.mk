# Formatters and linters. F=files limits them to those files.

CLANG_FORMAT ?= clang-format
CLANG_TIDY ?= clang-tidy

LINTED := $(or $(F),$(call files,src tests examples scripts,*.[ch]))
C_FILES := $(filter %.c %.h,$(LINTED))
SCRIPT_FILES := $(if $(F),$(filter %.js %.mjs %.cjs %.ts,$(F)),.)
PRETTIER := $(BIN)/prettier --cache --cache-location $(BUILD)/lint/prettier --log-level warn --ignore-unknown

.PHONY: lint lint-c lint-js lint-c-format lint-layers lint-eslint lint-prettier lint-types lint-engine-types format
lint: lint-c lint-js
lint-c: lint-c-format lint-layers $(patsubst %,$(BUILD)/lint/%.tidy,$(filter %.c,$(C_FILES)))
lint-js: lint-eslint lint-prettier lint-types
lint-js: $(if $(F),$(if $(filter src/js/phaser/% examples/%.ts,$(F)),lint-engine-types),lint-engine-types)

lint-c-format: | system-packages
	$(if $(C_FILES),$(CLANG_FORMAT) --dry-run --Werror $(C_FILES))

lint-layers:
	node scripts/checks/layers.mjs src core $(CORE_LAYERS)

TIDY_FLAGS = $(CORE_FLAGS) -Itests/c -DCAROM_TESTING
# The stage is checked against the system's SDL2 and Emscripten's own headers. Debian keeps one of SDL2's in a
# folder for the processor, which only its own build of LLVM searches unasked.
$(BUILD)/lint/src/stage/%.tidy $(BUILD)/lint/examples/%.tidy: TIDY_FLAGS += \
  $$(pkg-config --cflags sdl2 | sed 's/-I/-isystem /g') -idirafter /usr/include/$$(gcc -print-multiarch 2>/dev/null) \
  -idirafter $(TOOLCHAIN)/sysroot/include
$(BUILD)/lint/%.tidy: % .clang-tidy $(BUILD)/lint/command | system-packages $(EMCC)
	mkdir -p $(@D) && clang $(TIDY_FLAGS) -MM -MP -MT $@ -MF $@.d $<
	$(CLANG_TIDY) --quiet $< -- $(TIDY_FLAGS) -fno-caret-diagnostics
	touch $@
$(BUILD)/lint/command: FORCE
	$(call record,$(CLANG_TIDY))
-include $(call files,$(BUILD)/lint,*.d)

lint-eslint: $(NODE_MODULES)
	$(if $(SCRIPT_FILES),$(BIN)/eslint --cache --cache-location $(BUILD)/lint/eslint --max-warnings 0 $(SCRIPT_FILES))

lint-prettier: $(NODE_MODULES)
	$(PRETTIER) --check $(or $(F),.)

lint-types: $(LAYOUT) $(NODE_MODULES)
	$(BIN)/tsc -p .
	$(BIN)/tsc -p scripts/tsconfig.web.json

lint-engine-types: $(LAYOUT) $(NODE_MODULES) $(ENGINES)
	$(BIN)/tsc -p scripts/tsconfig.engines.json

format: $(NODE_MODULES) | system-packages
	$(if $(C_FILES),$(CLANG_FORMAT) -i $(C_FILES))
	$(PRETTIER) --write $(or $(F),.)

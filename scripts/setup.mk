# Tools are installed when a target first needs them. The large ones go to a cache that clones share.

CACHE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/carom
TOOLCHAIN := $(CACHE)/toolchain-$(shell cat emsdk-version.txt)
EMCC := $(TOOLCHAIN)/emcc
SDL_FLAGS := $(TOOLCHAIN)/sdl2.flags
NODE_MODULES := node_modules/.installed
ENGINES := tests/engines/node_modules/.installed
BIN := node_modules/.bin

.PHONY: setup system-packages libfuzzer gcovr
setup: system-packages
	$(MAKE) $(EMCC) $(SDL_FLAGS) $(NODE_MODULES) $(ENGINES)

system-packages:
	scripts/setup/system.sh test

# These two are apart because `make test` needs neither.
libfuzzer:
	scripts/setup/system.sh fuzz
gcovr:
	scripts/setup/system.sh coverage

$(EMCC):
	scripts/setup/emscripten.sh $(TOOLCHAIN)

# A response file: `$(EMCC) @$(SDL_FLAGS) …` compiles and links against SDL2.
$(SDL_FLAGS): | $(EMCC)
	scripts/setup/sdl2.sh $(TOOLCHAIN)

$(NODE_MODULES): package-lock.json
	scripts/setup/check-node.sh
	npm $(if $(wildcard $@),install --no-save,ci) --prefer-offline --ignore-scripts --no-audit --no-fund
	touch $@

# Phaser and PixiJS are apart from the library's own packages: only types and tests need them.
$(ENGINES): tests/engines/package-lock.json
	cd tests/engines && npm ci --prefer-offline --ignore-scripts --no-audit --no-fund
	touch $@

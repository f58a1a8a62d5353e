# The C core, in each way that it is compiled, and `make install`.

CORE_LAYERS := base shapes collision broadphase world character dynamics combat snapshot
CORE := $(call files,src/core,*.c)

# Results are the same on every machine only while nothing is fused or reordered: never add -ffast-math.
CORE_FLAGS := -Isrc -std=c17 -Wall -Wextra -ffp-contract=off -fno-math-errno
STRICT_FLAGS := $(CORE_FLAGS) -Werror
# GCC 12 fuses in spite of that when it vectorises for a processor that can.
NATIVE_RELEASE := -O2 -DNDEBUG -fno-tree-vectorize
WASM_FEATURES := -msimd128 -mbulk-memory -mnontrapping-fptoint
# Unrolling and vectorising would add 1.4 kB to the download. The few loops that gain by it have a pragma.
WASM_OPTIMIZE := -O2 -fno-unroll-loops -fno-vectorize
# The download has a ceiling. The first of these cost the benchmarks a few percent, and the second nothing.
SMALL_FOLDERS := collision world character
SMALLEST_FOLDERS := shapes world/sensing dynamics/calls dynamics/characters combat snapshot
WASM_RELEASE := $(WASM_FEATURES) $(WASM_OPTIMIZE) -DNDEBUG
# With the stack first in memory, an overflow traps instead of overwriting data.
WASM_LINK := -sMALLOC=emmalloc -sABORTING_MALLOC=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB \
  -sSTACK_SIZE=1MB -sINITIAL_HEAP=1MB -Wl,--stack-first -sDEFAULT_TO_CXX=0

# $(call objects,VARIANT,SOURCES)
objects = $(patsubst %.c,$(BUILD)/$(1)/%.o,$(2))

# $(eval $(call variant,NAME,COMPILE_COMMAND,TOOLS)) compiles any C file into build/NAME/.
define variant
COMPILE_$(1) = $(2)
$(BUILD)/$(1)/%.o: %.c $(BUILD)/$(1)/command | $(3)
	mkdir -p $$(@D) && $$(COMPILE_$(1)) $$(FOLDER_FLAGS) -MMD -MP -c $$< -o $$@
$(BUILD)/$(1)/command: FORCE
	$$(call record,$$(COMPILE_$(1)) $(SMALL_FOLDERS) $(SMALLEST_FOLDERS))
-include $(call files,$(BUILD)/$(1),*.d)
endef

# $(eval $(call program,VARIANT,FILE,SOURCES,LINK_FLAGS)) links build/VARIANT/FILE.
define program
$(BUILD)/$(1)/$(2): $(call objects,$(1),$(3)) $(BUILD)/$(1)/$(2).inputs
	$$(COMPILE_$(1)) $$(filter %.o,$$^) $(4) -o $$@
$(BUILD)/$(1)/$(2).inputs: FORCE
	$$(call record,$(3) $(4))
endef

$(eval $(call variant,wasm,$(EMCC) $(STRICT_FLAGS) $(WASM_RELEASE),$(EMCC)))
$(eval $(call variant,native,$(CC) $(CORE_FLAGS) $(NATIVE_RELEASE) -fPIC $(CFLAGS)))

$(foreach variant,wasm wasm-test,$(SMALL_FOLDERS:%=$(BUILD)/$(variant)/src/core/%/%.o)): FOLDER_FLAGS := -Os
$(foreach variant,wasm wasm-test,$(SMALLEST_FOLDERS:%=$(BUILD)/$(variant)/src/core/%/%.o)): FOLDER_FLAGS := -Oz

WASM := $(BUILD)/wasm/carom.wasm
# Nothing but the far end of the stack is in the first kilobyte, so offsets can be folded into loads and stores.
# Large functions stay apart, which packs smaller and keeps profiles readable. The last two passes cost no speed.
BINARYEN_OPTIONS := --low-memory-unused,--one-caller-inline-max-function-size=150,-Oz,-Oz
LIBRARY_LINK := -Os -sBINARYEN_EXTRA_PASSES=$(BINARYEN_OPTIONS) --no-entry -sSTANDALONE_WASM $(WASM_LINK) -sEXPORTED_FUNCTIONS=@$(BUILD)/wasm/exports
$(eval $(call program,wasm,carom.wasm,$(CORE) $(wildcard src/wasm/*.c),$$(LIBRARY_LINK)))
$(WASM): $(BUILD)/wasm/exports
$(BUILD)/wasm/exports: src/wasm/exports.txt
	mkdir -p $(@D) && sed 's/#.*//' $< | awk 'NF { print "_" $$1 }' > $@

PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/^  "version": "\(.*\)",/\1/p' package.json)
ARCHIVE := $(BUILD)/native/libcarom.a
$(ARCHIVE): $(call objects,native,$(CORE)) $(ARCHIVE).inputs
	rm -f $@ && $(AR) qcs $@ $(filter %.o,$^)
$(ARCHIVE).inputs: FORCE
	$(call record,$(CORE))

.PHONY: wasm install uninstall
wasm: $(WASM)

install: $(ARCHIVE)
	install -d "$(DESTDIR)$(PREFIX)/include" "$(DESTDIR)$(PREFIX)/lib/pkgconfig"
	install -m 644 src/carom.h "$(DESTDIR)$(PREFIX)/include"
	install -m 644 $(ARCHIVE) "$(DESTDIR)$(PREFIX)/lib"
	sed 's|@PREFIX@|$(abspath $(PREFIX))|; s|@VERSION@|$(VERSION)|' scripts/carom.pc.in \
	  > "$(DESTDIR)$(PREFIX)/lib/pkgconfig/carom.pc"
	echo "Installed carom.h, libcarom.a and carom.pc under $(DESTDIR)$(PREFIX)"

uninstall:
	cd "$(DESTDIR)$(PREFIX)" && rm -f include/carom.h lib/libcarom.a lib/pkgconfig/carom.pc

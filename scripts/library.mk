# The JavaScript library: bundles and type declarations for each entry of the package.

# The offsets, sizes, enums and limits of the C API, for src/js/wasm/layout.ts.
LAYOUT := $(BUILD)/generated/layout.ts
$(LAYOUT): src/carom.h scripts/layout.mjs emsdk-version.txt | $(EMCC)
	node scripts/layout.mjs $< $@ $(EMCC)

NOTICE_SOURCES := LICENSE $(wildcard scripts/notices/*)
LIBRARY_SOURCES := $(call files,src/js,*.ts) $(LAYOUT) scripts/bundle.mjs tsconfig.json
LIBRARY_FILES :=
TYPE_FILES :=
# The declarations' bundler renames Body, for fear of the DOM's type of that name.
RESTORE_NAMES := sed 's/Body[$$]1/Body/g; s/Body as Body/Body/'
# It also garbles what an entry adds to a global namespace, so that is copied as it is written.
COPY_GLOBALS := sed -n '/^declare global/,$$p'

$(BUILD)/readable: FORCE
	$(call record,$(READABLE))

# $(eval $(call entry,NAME,SOURCE,EXTENSIONS))
define entry
LIBRARY_FILES += $(addprefix $(DIST)/$(1).,$(3))
TYPE_FILES += $(DIST)/$(1).d.mts $(DIST)/$(1).d.cts
$(addprefix $(DIST)/$(1).,$(3)): $(BUILD)/readable $(LIBRARY_SOURCES) $(NOTICE_SOURCES) $(NODE_MODULES)
	node scripts/bundle.mjs $(2) $$@ $(WASM)
$(DIST)/$(1).d.mts: $(LIBRARY_SOURCES) $(NODE_MODULES)
	$(BIN)/dts-bundle-generator --silent --no-check --no-banner --export-referenced-types=false \
	  --project scripts/tsconfig.types.json --external-imports carom phaser -o $$@.draft $(2)
	$$(RESTORE_NAMES) $$@.draft > $$@ && rm $$@.draft
	$$(COPY_GLOBALS) $(2) >> $$@
endef

$(eval $(call entry,carom,src/js/index.ts,mjs cjs js))
$(eval $(call entry,precompiled,src/js/precompiled.ts,mjs cjs))
$(eval $(call entry,levels,src/js/levels/index.ts,mjs cjs js))
$(eval $(call entry,outlines,src/js/outlines/index.ts,mjs cjs js))
# Not phaser.js, since a page keeps that name for Phaser itself.
$(eval $(call entry,carom-phaser,src/js/phaser/index.ts,mjs cjs js))
$(DIST)/carom-phaser.d.mts: $(ENGINES)

# The declarations of these entries import those of the core, as from an installed package, instead of copying them.
$(DIST)/levels.d.mts $(DIST)/outlines.d.mts $(DIST)/carom-phaser.d.mts: $(BUILD)/types/node_modules/carom/index.d.ts
$(BUILD)/types/node_modules/carom/index.d.ts: $(DIST)/carom.d.mts
	mkdir -p $(@D) && cp $< $@

$(DIST)/%.d.cts: $(DIST)/%.d.mts
	cp $< $@

$(addprefix $(DIST)/carom.,mjs cjs js): $(WASM)
$(DIST)/carom.wasm: $(WASM) $(NOTICE_SOURCES)
	mkdir -p $(@D) && node scripts/notices/wasm.mjs $< $@
LIBRARY_FILES += $(DIST)/carom.wasm

# The carom-dev condition of package.json names these links, as publint wants any script named there published.
LINKS := $(foreach entry,carom precompiled levels outlines carom-phaser,$(addprefix $(BUILD)/links/$(entry)-,mjs cjs))
$(LIBRARY_FILES): | $(LINKS)
$(LINKS):
	mkdir -p $(@D) && ln -sf ../web/dist/$(subst -cjs,.cjs,$(subst -mjs,.mjs,$(@F))) $@

# What `make dist` copies to web/dist, beside the types. The playground adds its own.
DIST_FILES := $(LIBRARY_FILES)

.PHONY: lib types
lib: $(LIBRARY_FILES)
types: $(TYPE_FILES)

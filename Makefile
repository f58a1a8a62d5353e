# docs/contributing.md describes the targets. Everything is built under build/.

BUILD := build
SITE := $(BUILD)/web
DIST := $(SITE)/dist

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(JOBS)
endif
MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.DEFAULT_GOAL := site
.PHONY: run site dist clean FORCE

# Recipes are quiet unless V=1.
ifndef V
.SILENT:
endif

# $(call files,FOLDERS,PATTERN) lists the sources under those folders, at any depth.
files = $(sort $(shell find $(1) \( -name node_modules -o -path web/dist \) -prune -o \
  -type f -name '$(2)' -print 2>/dev/null))

# $(call record,TEXT) is a recipe that rewrites its target only when the text changes, so that a new flag
# or a deleted source rebuilds whatever depends on it.
record = mkdir -p $(@D) && echo '$(1)' | cmp -s - $@ || echo '$(1)' > $@

include scripts/setup.mk
include scripts/core.mk
include scripts/library.mk
include scripts/playground.mk
include scripts/test.mk
include scripts/lint.mk

run:
	scripts/open.sh web/index.html

# A copy of web/ around the fresh build.
PAGE_FILES := $(patsubst web/%,$(SITE)/%,$(call files,web,*))
$(PAGE_FILES): $(SITE)/%: web/%
	mkdir -p $(@D) && cp $< $@

site: $(PAGE_FILES) $(DIST_FILES)

dist: $(DIST_FILES) $(TYPE_FILES)
	rm -rf web/dist && mkdir -p web/dist && cp $^ web/dist
	node scripts/source-hash.mjs write

clean:
	rm -rf $(BUILD)

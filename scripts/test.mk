# The test suites. T=text runs only the tests whose names contain it; F=files runs only those files.

# The slowest come first, so that the cores stay busy to the end.
SUITES := test-browser test-js test-c test-c-wasm test-package test-engines test-determinism test-docs test-corpus \
  test-tools test-fresh
.PHONY: test $(SUITES) soak coverage fuzz bench

# GNU Make 3.81, which macOS has, cannot keep the suites' output apart, so there they run one at a time.
KEEP_OUTPUT_APART := $(if $(filter output-sync,$(.FEATURES)),--output-sync=target,-j1)
test: setup
	$(MAKE) --keep-going $(KEEP_OUTPUT_APART) $(SUITES) lint
	echo 'All checks passed.'

test-fresh:
	node scripts/source-hash.mjs check

# The C suite

C_TESTS := $(filter-out tests/c/fuzz/% tests/c/determinism/%,$(call files,tests/c,*.c))
C_SUITE := $(CORE) $(C_TESTS)
C_FILTER = $(if $(T),"$(T)")
TEST_FLAGS := $(STRICT_FLAGS) -Itests/c -DCAROM_TESTING
SANITIZE := -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined,float-cast-overflow \
  -fno-sanitize-recover=all

$(eval $(call variant,sanitized,$(CC) $(TEST_FLAGS) $(SANITIZE)))
$(eval $(call program,sanitized,suite,$(C_SUITE),-lm $$(LDFLAGS)))
test-c: $(BUILD)/sanitized/suite
	$< $(C_FILTER)

WASM_SUITE_LINK := -O1 --profiling-funcs $(WASM_LINK) -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
$(eval $(call variant,wasm-test,$(EMCC) $(TEST_FLAGS) $(WASM_FEATURES) $(WASM_OPTIMIZE),$(EMCC)))
$(eval $(call program,wasm-test,suite.cjs,$(C_SUITE),$$(WASM_SUITE_LINK)))
test-c-wasm: $(BUILD)/wasm-test/suite.cjs
	node $< $(C_FILTER)

$(eval $(call variant,soak,$(CC) $(TEST_FLAGS) -O2 -g))
$(eval $(call program,soak,suite,$(C_SUITE),-lm $$(LDFLAGS)))
# There are more shards than cores, since some hold a long test that is not made of trials.
SOAK_SHARDS := 32
SOAKS := $(addprefix soak-,$(shell seq $(SOAK_SHARDS)))
.PHONY: $(SOAKS)
soak: $(BUILD)/soak/suite
	$(MAKE) --keep-going $(SOAKS)
	echo 'The soak passed.'
$(SOAKS): soak-%: $(BUILD)/soak/suite
	CAROM_LONG=1 CAROM_SHARD=$*/$(SOAK_SHARDS) $< $(C_FILTER)

MIN_COVERAGE := 95
$(eval $(call variant,coverage,gcc $(TEST_FLAGS) -Og --coverage,gcovr))
$(eval $(call program,coverage,suite,$(C_SUITE),-lm $$(LDFLAGS)))
coverage: $(BUILD)/coverage/suite | gcovr
	find $(BUILD)/coverage -name '*.gcda' -delete
	$<
	gcovr --filter src/ --txt --print-summary --html-details $(BUILD)/coverage/index.html \
	  --fail-under-line $(MIN_COVERAGE) $(BUILD)/coverage

# Fuzzing. An input that fails is written among the kept ones, which test-corpus replays.

FUZZ_SECONDS ?= 600
FUZZERS := $(basename $(notdir $(wildcard tests/c/fuzz/*.c)))
KEPT_INPUTS := tests/c/fuzz/corpus
FUZZ_LINK := -fsanitize=fuzzer -lm
$(eval $(call variant,fuzz,clang $(TEST_FLAGS) $$(SANITIZE) -fsanitize=fuzzer-no-link,libfuzzer))
# Tracing the solver's comparisons guides nothing, and would take most of the time.
$(BUILD)/fuzz/src/core/dynamics/%.o: FOLDER_FLAGS := -fno-sanitize-coverage=trace-cmp

define fuzzer
$(call program,fuzz,$(1),$(CORE) tests/c/fuzz/$(1).c,$(FUZZ_LINK))
$(call program,sanitized,replay-$(1),$(CORE) tests/c/fuzz/$(1).c tests/c/fuzz/replay/main.c,-lm)
.PHONY: fuzz-$(1) replay-$(1)
fuzz: fuzz-$(1)
fuzz-$(1): $(BUILD)/fuzz/$(1)
	mkdir -p $$<.corpus $(KEPT_INPUTS)/$(1)
	$$< -max_total_time=$(FUZZ_SECONDS) -timeout=20 -verbosity=0 -print_funcs=0 -print_final_stats=1 \
	  -entropic_scale_per_exec_time=1 \
	  -artifact_prefix=$(KEPT_INPUTS)/$(1)/ $(ARGS) $$<.corpus $(KEPT_INPUTS)/$(1)
test-corpus: replay-$(1)
replay-$(1): $(BUILD)/sanitized/replay-$(1)
	$$< $(call files,$(KEPT_INPUTS)/$(1),*)
endef
$(foreach name,$(FUZZERS),$(eval $(call fuzzer,$(name))))

# The suites that Node runs. The carom-dev condition of package.json points 'carom' at build/.

NODE := node --conditions=carom-dev --expose-gc
node_test = $(NODE) --test --test-reporter=spec $(if $(T),--test-name-pattern="$(T)") \
  $(or $(F),$(call files,$(1),*.test.mjs),$(error No tests under $(1)))

test-js: lib
	$(call node_test,tests/js)

test-browser: site | system-packages
	$(call node_test,tests/browser)

test-package: lib types $(ARCHIVE) | system-packages
	$(call node_test,tests/package)

test-engines: lib types $(ENGINES) | system-packages
	$(call node_test,tests/engines)

test-docs: lib $(ARCHIVE) $(NODE_MODULES)
	$(call node_test,tests/docs)

test-tools: $(NODE_MODULES) | $(EMCC)
	EMCC=$(EMCC) $(call node_test,tests/tools)

DETERMINISM := $(CORE) $(sort $(wildcard tests/c/determinism/*.c))
DETERMINISM_LINK := $(WASM_LINK) -sMODULARIZE -sEXPORT_NAME=runScene -sSINGLE_FILE -sENVIRONMENT=web,node
$(eval $(call variant,clang,clang $(STRICT_FLAGS) $(NATIVE_RELEASE),system-packages))
$(eval $(call variant,tuned,gcc $(STRICT_FLAGS) $(NATIVE_RELEASE) -O3 -march=native,system-packages))
$(eval $(call program,tuned,determinism,$(DETERMINISM),-lm))
$(eval $(call program,native,determinism,$(DETERMINISM),-lm))
$(eval $(call program,clang,determinism,$(DETERMINISM),-lm))
$(eval $(call program,wasm,determinism.cjs,$(DETERMINISM),$$(DETERMINISM_LINK)))
test-determinism: $(foreach variant,native tuned clang,$(BUILD)/$(variant)/determinism) \
  $(BUILD)/wasm/determinism.cjs $(NODE_MODULES)
	$(call node_test,tests/determinism)

bench: lib
	cd tests/bench && npm ci --prefer-offline --no-audit --no-fund && $(NODE) run.mjs $(ARGS)

# The test suites. T=text runs only the tests whose names contain it; F=files runs only those files.

.PHONY: test test-c test-c-wasm test-js test-browser test-fresh

test: setup
	$(MAKE) --keep-going --output-sync=target test-c test-c-wasm test-js test-browser test-fresh lint
	echo 'All checks passed.'

C_TESTS := $(sort $(wildcard tests/c/*.c))
C_SUITE := $(CORE) $(C_TESTS)
TEST_FLAGS := $(STRICT_FLAGS) -Itests/c -DCAROM_TESTING
SANITIZE := -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined,float-cast-overflow \
  -fno-sanitize-recover=all
WASM_PROGRAM := $(WASM_MEMORY) -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
C_FILTER = $(if $(T),"$(T)")

$(eval $(call variant,sanitized,$(CC) $(TEST_FLAGS) $(SANITIZE)))
$(eval $(call program,sanitized,suite,$(C_SUITE),-lm $$(LDFLAGS)))
test-c: $(BUILD)/sanitized/suite
	$< $(C_FILTER)

$(eval $(call variant,wasm-test,$(EMCC) $(TEST_FLAGS) $(WASM_FEATURES) $(WASM_OPTIMIZE),$(EMCC)))
$(eval $(call program,wasm-test,suite.cjs,$(C_SUITE),-O1 --profiling-funcs $$(WASM_PROGRAM)))
test-c-wasm: $(BUILD)/wasm-test/suite.cjs
	node $< $(C_FILTER)

$(eval $(call variant,soak,$(CC) $(TEST_FLAGS) -O2 -g))
$(eval $(call program,soak,suite,$(C_SUITE),-lm $$(LDFLAGS)))
soak: $(BUILD)/soak/suite
	CAROM_LONG=1 $< $(C_FILTER)

# The carom-dev condition of package.json points 'carom' at build/ instead of web/dist.
NODE := node --conditions=carom-dev --expose-gc
# $(call node_test,FOLDER)
node_test = $(NODE) --test --test-reporter=spec $(if $(T),--test-name-pattern="$(T)") \
  $(or $(F),$(call files,$(1),*.test.mjs),$(error No tests under $(1)))

test-js: lib
	$(call node_test,tests/js)

test-browser: site | system-packages
	$(call node_test,tests/browser)

test-fresh:
	node scripts/source-hash.mjs check

.PHONY: soak bench
bench: lib
	cd tests/bench && npm ci --no-audit --no-fund && $(NODE) run.mjs $(ARGS)

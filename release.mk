# All that a maker downloads. It needs what chip.mk and web.mk need.

RELEASE := build/release
RELEASE_IMAGES := $(patsubst boards/%.toml,build/images/snubbe-%.uf2,$(wildcard boards/*.toml))

.PHONY: release test-release test-wheel test-page-install

release: $(READY) $(WEB_READY)
	$(IMAGE)
	rm -rf $(RELEASE)
	mkdir -p $(RELEASE)
	cp $(RELEASE_IMAGES) build/images/LICENCES.txt $(RELEASE)
	SNUBBE_IMAGES=$(RELEASE) $(BIN)/python -m build --wheel --no-isolation --outdir $(RELEASE)
	$(BIN)/python -m snubbe_tools.site --images $(RELEASE)
	cd build/site && $(abspath $(BIN))/python -m zipfile --create ../release/site.zip *
	cd $(RELEASE) && shasum --algorithm 256 * > SHA256SUMS

test-release: test-wheel test-page-install

test-wheel: $(MICROPYTHON) $(RP2040JS) $(READY)
	$(BIN)/python -m pytest tests/release

test-page-install: $(MICROPYTHON) $(RP2040JS) $(BROWSER_READY)
	tests/web/on-loopback $(BIN)/python -m pytest -m chip tests/web/test_board.py

# Needs SDL2, and Carom as installed by `make install`.
platformer: platformer.c
	$(CC) $(CFLAGS) $< $$(pkg-config --cflags --libs carom sdl2) -o $@

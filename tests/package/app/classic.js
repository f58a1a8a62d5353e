globalThis.measure(globalThis.Carom, globalThis.CaromLevels);

globalThis.measure(globalThis.Carom, globalThis.CaromLevels, globalThis.CaromOutlines);

// The command's build puts this in the place of the Tiled reader, whose libraries would slow every start.
// Reading is synchronous, so it takes a `require` to load them only for a Tiled file.

/** @param {string} text */
exports.readTiled = (text) => require('../core/formats/symbols/tiled.ts').readTiled(text)

#!/usr/bin/env node
// Compiling the command took a third of a small solve's time, so the build keeps V8's compiled code beside it.
// Another version of Node.js rejects that, and compiles as usual.
const { readFileSync } = require('node:fs')
const { Script } = require('node:vm')

const filename = `${__dirname}/command.js`
const script = new Script(readFileSync(filename, 'utf8'), {
  filename,
  cachedData: readFileSync(`${filename}.cache`),
})
script.runInThisContext()(require, __dirname, exports)

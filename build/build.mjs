import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { ensureBuild, ensureDependencies } from './prepare.mjs'
import { root } from './shell.mjs'

// As npm's "prepare" this runs inside an install, which must not be started again.
if (!existsSync(join(root, 'node_modules/electron-vite'))) ensureDependencies()
ensureBuild()

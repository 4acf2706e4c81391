import { ensureBuild, ensureDependencies } from './prepare.mjs'

ensureDependencies()
ensureBuild()
await import('./launch.mjs')

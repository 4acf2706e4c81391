// Runs Playwright against the built app, under Xvfb when there is no display. Arguments go to Playwright.
import { ensureBuild } from './prepare.mjs'
import { ensureRuntime } from './runtime.mjs'
import { run, runNode, toolPath } from './shell.mjs'
import { ensureSystemPackages, hasDisplay } from './system.mjs'

ensureBuild()
ensureSystemPackages(hasDisplay ? {} : { xvfb: 'xvfb-run', xauth: 'xauth' })
const env = { ELECTRON_OVERRIDE_DIST_PATH: ensureRuntime().folder }
const playwright = toolPath('@playwright/test', 'playwright')
const given = process.argv.slice(2)
const args = ['test', ...(given.includes('-c') ? [] : ['-c', 'e2e']), ...given]

if (hasDisplay) runNode(playwright, args, env)
else run('xvfb-run', ['-a', '-s', '-screen 0 1920x1200x24', process.execPath, playwright, ...args], env)

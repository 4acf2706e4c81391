import { resolve } from 'node:path'
import { app } from 'electron'
import { start } from './desktop/start'

/** Run from a checkout, the first argument that is not a switch is the app's own folder. */
function fileArgument(): string | undefined {
  const named = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))
  const file = named.at(process.defaultApp ? 1 : 0)
  return file && resolve(file)
}

const file = fileArgument()
if (app.requestSingleInstanceLock({ file })) start(file)
else app.quit()

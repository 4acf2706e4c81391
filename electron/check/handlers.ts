import type { ProblemName } from '../../core/check/names'
import { starterOf } from '../../core/check/starters'
import { statementOf } from '../../core/check/statement'
import { translator } from '../../core/text/translate'
import { SOURCE_EXTENSIONS } from '../../host/programs/languages'
import type { Desktop } from '../desktop/desktop'
import type { Dialogs } from '../files/dialogs'
import type { Saving } from '../files/save'
import type { Handlers } from '../ipc/contract'
import type { Settings } from '../stores/settings'
import { Bench } from './bench'
import type { CHECK_PAYLOADS } from './payloads'

interface Parts {
  desktop: Desktop
  settings: Settings
  dialogs: Dialogs
  saving: Saving
}

/** No call names a file: the only way to a bench is through the native dialog here. */
export function checkHandlers({
  desktop,
  settings,
  dialogs,
  saving,
}: Parts): Pick<Handlers, keyof typeof CHECK_PAYLOADS> {
  const benches = new Map<ProblemName, Bench>()
  let shown: Bench | undefined

  return {
    statementOf: ({ problem, language }) => statementOf(translator(language), problem, 'check'),
    saveStarter({ problem, language }) {
      const { stem, text } = starterOf(settings.t, problem, language)
      return saving.export(text, language, stem)
    },
    enterCheck(problem) {
      void shown?.leave()
      shown = benches.get(problem) ?? new Bench(problem, (state) => desktop.send('checked', state))
      benches.set(problem, shown)
      shown.enter()
      return shown.state
    },
    async leaveCheck() {
      shown = undefined
      await Promise.all(Array.from(benches.values(), (bench) => bench.leave()))
    },
    async chooseProgram() {
      const bench = shown
      const path = bench && (await dialogs.chooseProgram(SOURCE_EXTENSIONS))
      if (path) bench.take(path)
    },
    checkAgain: () => shown?.check(),
    stopCheck: () => shown?.stop(),
  }
}

// Reads a text again, with the meanings that the user gives its symbols.
import { meaningsOf } from '../../core/formats/symbols/choose'
import type { Handlers } from '../ipc/contract'
import type { JobRunner } from '../jobs/pool'
import type { SymbolChoices } from '../stores/symbol-choices'
import type { Opening } from './open'

export function symbolHandlers(
  opening: Opening,
  store: SymbolChoices,
  jobs: JobRunner,
): Pick<Handlers, 'offerSymbols' | 'openWithSymbols'> {
  return {
    offerSymbols({ documentId, choices }) {
      const text = opening.textOf(documentId)
      if (!text) return null
      return jobs.run('offerSymbols', {
        source: text.source,
        caseNumber: text.caseNumber,
        choices,
        earlier: store.earlier,
      })
    },
    openWithSymbols({ documentId, choices }) {
      const text = opening.textOf(documentId)
      if (!text) return { kind: 'cancelled' }
      store.keep(choices)
      return opening.open(text.source, text.path, {
        kind: 'map',
        caseNumber: text.caseNumber,
        meanings: meaningsOf(choices),
      })
    },
  }
}

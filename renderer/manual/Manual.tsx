import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { showManual } from '../play/mode'
import { player } from '../play/runs'
import { bestRouteIn, useSolve } from '../play/solve'
import { useCommands } from '../shell/commands'
import { Drive, useDrivingKeys } from './Drive'
import { copyActions, drive, restart, retryFrom } from './driving'
import { Race } from './Race'
import { Review } from './Review'

export function Manual({ view }: { view: 'drive' | 'review' | 'race' }): ReactElement {
  const run = useStore(player.store)
  const route = useSolve(bestRouteIn)
  const actions = run?.record.actions ?? ''
  const toggle = (other: typeof view): void =>
    showManual(view === other ? (other === 'race' ? 'review' : 'drive') : other)

  useDrivingKeys(view === 'drive')
  useCommands({
    restart,
    undo: { run: () => drive({ kind: 'undo' }), idle: !run?.record.canUndo },
    redo: { run: () => drive({ kind: 'redo' }), idle: !run?.record.canRedo },
    copy: actions !== '' && (() => copyActions(actions)),
    review: actions !== '' && { run: () => toggle('review'), checked: view !== 'drive' },
    race: actions !== '' && route && { run: () => toggle('race'), checked: view === 'race' },
  })

  if (!run) return <div className="workspace" />
  if (view === 'race' && route) return <Race run={run} route={route} />
  return view === 'drive' ? <Drive run={run} /> : <Review channel={player} run={run} onRetry={retryFrom} />
}

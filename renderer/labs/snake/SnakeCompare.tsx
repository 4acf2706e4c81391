import { useEffect, useMemo, type ReactElement } from 'react'
import { MOST_COMPARED_GAMES, PILOT_NAMES } from '../../../core/terms/snake'
import { useKeyContext } from '../../shell/commands'
import { announce } from '../../shell/notices'
import { useT } from '../../shell/store'
import { NumberField } from '../../ui/fields'
import { Workspace } from '../../ui/Workspace'
import { useLongJob } from '../useLongJob'
import { GameFields } from './GameFields'
import type { SnakeProps } from './GameView'
import { setOptions, useOptions } from './options'
import { PilotNote } from './PilotNote'
import { GamesTable, StandingsTable, StepsChart } from './Standings'

export function SnakeCompare({ setup }: SnakeProps): ReactElement {
  const t = useT()
  const { seed, games } = useOptions()
  const request = useMemo(() => ({ setup, seed, games }), [setup, seed, games])
  const all = games * PILOT_NAMES.length
  const { reply: standings, status } = useLongJob('comparePilots', request, (done) =>
    t('snake.stillPlaying', { game: Math.min(all, done + 1), games: all }),
  )
  useKeyContext('lab')
  useEffect(() => {
    if (standings) announce(t('snake.compared', { games: all }))
  }, [t, standings, all])

  const panel = (
    <>
      <GameFields />
      <NumberField
        label={t('snake.games')}
        value={games}
        least={1}
        most={MOST_COMPARED_GAMES}
        onChange={(next) => setOptions({ games: next })}
      />
      {PILOT_NAMES.map((pilot) => (
        <PilotNote key={pilot} pilot={pilot} />
      ))}
    </>
  )
  return (
    <Workspace bar={null} panel={panel}>
      <div className="page is-comparison">
        <div className="page-heading">
          <div>
            <h2>{t('command.modeCompare')}</h2>
            <p className="muted">{t('snake.sameSeeds', { count: games, seed })}</p>
          </div>
        </div>
        {status}
        {standings && (
          <>
            <StandingsTable standings={standings} />
            <StepsChart standings={standings} />
            <GamesTable standings={standings} />
          </>
        )}
      </div>
    </Workspace>
  )
}

// A frame in words: what its phase did, who is alive, and why an ant went where it did.
import { CakeSlice } from 'lucide-react'
import type { ReactElement } from 'react'
import type { AntFrame } from '../../../core/labs/ants/frame'
import type { Translate } from '../../../core/text/translate'
import { useT } from '../../platform/words'
import { showSquare } from '../marks'

export function describePhase(t: Translate, frame: AntFrame): string {
  const { second, phase, born, tookCake, beams, deaths, carrier } = frame
  if (second === 0) return t('ants.did.start')
  if (frame.isOver) return t('ants.did.over', { ant: carrier, second })
  switch (phase) {
    case 'birth':
      return born ? t('ants.did.birth', { ant: born }) : t('ants.did.noBirth')
    case 'cake':
      return tookCake ? t('ants.did.cake', { ant: tookCake }) : t('ants.did.noCake')
    case 'fire': {
      const splashed = [...new Set(beams.flatMap((beam) => beam.splashed))].join(', ')
      const fired = beams.length > 0 ? t('ants.did.fire', { count: beams.length }) : t('ants.did.noFire')
      return splashed ? `${fired} ${t('ants.did.splash', { ants: splashed })}` : fired
    }
    case 'death':
      return deaths.length > 0
        ? t('ants.did.death', { count: deaths.length, ants: deaths.map(({ id }) => id).join(', ') })
        : t('ants.did.noDeath')
    default:
      return t(`ants.did.${phase}`)
  }
}

export function describeChoice(t: Translate, { choices, ants }: AntFrame, selected: number | null): string {
  if (selected === null) return ''
  const choice = choices.find(({ ant }) => ant === selected)
  if (!choice)
    return t(ants.some(({ id }) => id === selected) ? 'ants.why.notYet' : 'ants.why.absent', {
      ant: selected,
    })
  const { ant, neighbours, firstPick, turned, taken } = choice
  if (!firstPick || !taken) return t('ants.why.stayed', { ant })
  const open = neighbours.filter(({ closed }) => !closed)
  const amount = open.find(({ direction }) => direction === firstPick)?.pheromone
  const isTied = open.filter(({ pheromone }) => pheromone === amount).length > 1
  const reason = open.length === 1 ? 'only' : isTied ? 'tie' : 'most'
  const picked = t(`ants.why.${reason}`, { ant, amount, way: t(`ants.way.${firstPick}`) })
  return turned ? `${picked} ${t('ants.why.turned', { way: t(`ants.way.${taken}`) })}` : picked
}

interface Props {
  frame: AntFrame
  selected: number | null
}

export function AntTable({
  frame,
  selected,
  onSelect,
}: Props & { onSelect(this: void, ant: number): void }): ReactElement | null {
  const t = useT()
  if (frame.ants.length === 0) return null
  return (
    <table className="ants" data-testid="ants">
      <thead>
        <tr>
          {(['ant', 'age', 'level', 'hp', 'place'] as const).map((column) => (
            <th key={column}>{t(`ants.column.${column}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {frame.ants.map(({ id, age, level, hp, maxHp, place }) => (
          <tr key={id} onClick={() => onSelect(id)}>
            <th scope="row">
              <button className="link" aria-pressed={id === selected}>
                #{id}
                {id === frame.carrier && (
                  <CakeSlice role="img" aria-hidden={false} aria-label={t('ants.carrier')} />
                )}
              </button>
            </th>
            <td>{age}</td>
            <td>{level}</td>
            <td title={`${hp} / ${maxHp}`}>{hp}</td>
            <td>{showSquare(place)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

export function ChoiceNote({ frame, selected }: Props): ReactElement | null {
  const t = useT()
  if (selected === null)
    return frame.ants.length > 0 ? <p className="muted small">{t('ants.selectHelp')}</p> : null
  const choice = frame.choices.find(({ ant }) => ant === selected)
  return (
    <div className="callout" data-testid="choice">
      <p>{describeChoice(t, frame, selected)}</p>
      {choice && (
        <dl className="ways">
          {choice.neighbours.map(({ direction, closed, pheromone }) => (
            <div key={direction} data-taken={direction === choice.taken}>
              <dt>{t(`ants.way.${direction}`)}</dt>
              <dd>{closed ? t(`ants.closed.${closed}`) : pheromone}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  )
}

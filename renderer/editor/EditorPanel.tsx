import { Dices, Route, Scaling, Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { TURN_TO } from '../../core/map/attempt'
import { MAX_AMMO, TURN_RULES } from '../../core/map/draft'
import { FACINGS } from '../../core/map/geometry'
import { BRUSHES } from '../../core/map/paint'
import { change, levelIdOf, useDocument } from '../document/store'
import { ACTION_ICONS } from '../play/ActionList'
import { usePlay } from '../play/mode'
import { BestStat, SolveStatus } from '../play/Scores'
import { useSolve } from '../play/solve'
import { useCommands } from '../shell/commands'
import { useT } from '../shell/store'
import { CommandButton, Keys } from '../ui/CommandButton'
import { NumberField, Segmented, TextField } from '../ui/fields'
import { chooseBrush, useEditor } from './store'
import { TilePicture } from './TilePicture'

const BRUSH_COMMANDS = {
  brick: 'brushBrick',
  steel: 'brushSteel',
  river: 'brushRiver',
  rock: 'brushRock',
  tank: 'brushTank',
  star: 'brushStar',
  ground: 'brushGround',
} as const

function Palette(): ReactElement {
  const t = useT()
  const chosen = useEditor((editor) => editor.brush)
  useCommands(
    Object.fromEntries(
      BRUSHES.map((brush) => [
        BRUSH_COMMANDS[brush],
        { run: () => chooseBrush(brush), checked: brush === chosen },
      ]),
    ),
  )
  return (
    <div className="palette" role="group" aria-label={t('editor.tiles')}>
      {BRUSHES.map((brush) => (
        <CommandButton key={brush} id={BRUSH_COMMANDS[brush]} text isChoice>
          <TilePicture brush={brush} size={34} />
          <Keys id={BRUSH_COMMANDS[brush]} />
        </CommandButton>
      ))}
    </div>
  )
}

function CostBefore(): ReactElement | null {
  const before = useSolve(({ answer, costBefore }) =>
    answer?.solution.kind === 'solved' && answer.solution.tally.cost === costBefore ? null : costBefore,
  )
  return before === null ? null : (
    <span className="stat-before" data-testid="best-before">
      {before} →
    </span>
  )
}

export function EditorPanel({ showsRoute }: { showsRoute: boolean }): ReactElement {
  const t = useT()
  const draft = useDocument((document) => document.history.draft)
  const isLevel = useDocument((document) => levelIdOf(document) !== null)
  const level = usePlay((play) => play.level)
  return (
    <>
      <div className="live-best">
        {showsRoute ? (
          <BestStat extra={<CostBefore />} />
        ) : (
          <p className="stat muted">{t('editor.routeHidden')}</p>
        )}
        <CommandButton id="liveRoute" icon={Route} className="quiet" />
      </div>
      {level.ok ? (
        showsRoute && <SolveStatus />
      ) : (
        <p className="callout is-warning" data-testid="no-route">
          {t(`missing.${level.error}`)}
        </p>
      )}
      {isLevel && <p className="callout">{t('editor.copyOfLevel')}</p>}
      <Palette />
      <div className="field-pair">
        <Segmented
          label={t('editor.facing')}
          options={FACINGS}
          value={draft.facing}
          textOf={(facing) => t(`action.${TURN_TO[facing]}`)}
          iconOf={(facing) => {
            const Arrow = ACTION_ICONS[TURN_TO[facing]]
            return <Arrow />
          }}
          onChange={(facing) => change({ facing })}
        />
        <Segmented
          label={t('editor.turns')}
          options={TURN_RULES}
          value={draft.turns}
          textOf={(rule) => t(`editor.${rule}`)}
          onChange={(turns) => change({ turns })}
        />
      </div>
      <NumberField
        label={t('editor.ammo')}
        value={draft.ammo}
        least={0}
        most={MAX_AMMO}
        empty={{ text: t('editor.unlimited'), choose: () => change({ ammo: null }, 'ammo') }}
        onChange={(ammo) => change({ ammo }, 'ammo')}
      />
      <div className="button-row">
        <CommandButton id="resize" icon={Scaling} text={t('editor.resize')} />
        <CommandButton id="random" icon={Dices} text={t('editor.random')} />
        <CommandButton id="clear" icon={Trash2} text={t('editor.clear')} />
      </div>
      {(['name', 'author', 'note'] as const).map((field) => (
        <TextField
          key={field}
          label={t(`editor.${field}`)}
          value={draft[field]}
          onChange={(text) => change({ [field]: text }, field)}
        />
      ))}
    </>
  )
}

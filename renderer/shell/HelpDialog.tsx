import type { ReactElement } from 'react'
import { COMMAND_IDS, COMMANDS, type CommandId } from '../../core/commands/table'
import { BRUSHES } from '../../core/map/paint'
import { TilePicture } from '../editor/TilePicture'
import { Keys } from '../ui/CommandButton'
import { Dialog } from '../ui/Dialog'
import { useT } from './store'

const GROUPS = ['drive', 'playback', 'edit', 'general'] as const

function groupOf(id: CommandId): (typeof GROUPS)[number] | undefined {
  const { contexts, keys } = COMMANDS[id]
  if (!keys) return undefined
  if (!contexts || (contexts.includes('edit') && contexts.length > 1)) return 'general'
  return GROUPS.find((group) => contexts.some((context) => context === group))
}

export function HelpDialog(): ReactElement {
  const t = useT()
  return (
    <Dialog title={t('help.title')} isWide>
      <p>{t('help.goal')}</p>
      <ul className="help-tiles">
        {BRUSHES.map((brush) => (
          <li key={brush}>
            <TilePicture brush={brush} size={44} />
            <p>
              <strong>{t(`tile.${brush}`)}</strong>
              {t(`help.${brush}`)}
            </p>
          </li>
        ))}
      </ul>
      <h3>{t('help.costs')}</h3>
      <dl className="help-costs">
        {(['move', 'turn', 'shot', 'nothing'] as const).map((action) => (
          <div key={action}>
            <dt>{t(`help.${action}`)}</dt>
            <dd>{action === 'nothing' ? 0 : 1}</dd>
          </div>
        ))}
      </dl>
      <p className="muted">{t('help.mouse')}</p>
      <div className="help-keys">
        {GROUPS.map((group) => (
          <section key={group}>
            <h3>{t(`help.keys.${group}`)}</h3>
            <dl>
              {COMMAND_IDS.filter((id) => groupOf(id) === group).map((id) => (
                <div key={id}>
                  <dt>{t(`command.${id}`)}</dt>
                  <dd>
                    <Keys id={id} />
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  )
}

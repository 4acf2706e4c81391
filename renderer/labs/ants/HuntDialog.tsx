// Leads from a program's wrong output to the first second that goes wrong.
import { ClipboardPaste, Copy, Play, Undo2 } from 'lucide-react'
import { useEffect, useRef, type ReactElement } from 'react'
import { useStore } from 'zustand'
import type { Difference, Hunt } from '../../../core/labs/ants/hunt'
import type { Translate } from '../../../core/text/translate'
import { AntsModel } from '../../model/ants'
import { useCommands } from '../../platform/commands'
import { showDialog } from '../../platform/dialogs'
import { useT } from '../../platform/words'
import { Dialog } from '../../ui/Dialog'

export function describeDifference(t: Translate, { what, line, ant }: Difference): string {
  return t(`ants.differs.${what}`, { line: line + 1, ant })
}

function describeHunt(t: Translate, { right, wrong, next }: Hunt): string {
  if (!wrong) return t('ants.hunt.right', { right })
  if (next === null) return t('ants.hunt.found', { second: wrong.second })
  return t('ants.hunt.between', { from: right + 1, to: wrong.second })
}

function Outputs({ wrong }: { wrong: Difference }): ReactElement {
  const t = useT()
  const { second, expected, printed, line } = wrong
  const count = Math.max(expected.length, printed.length)
  return (
    <table className="outputs" data-testid="outputs">
      <thead>
        <tr>
          <th>{t('ants.hunt.line')}</th>
          <th>{t('ants.hunt.expected', { second })}</th>
          <th>{t('ants.hunt.printed')}</th>
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: count }, (_, index) => (
          <tr key={index} aria-current={index === line}>
            <th scope="row">{index + 1}</th>
            <td>{expected[index]}</td>
            <td>{printed[index]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

export function HuntDialog({ lab }: { lab: AntsModel }): ReactElement {
  const t = useT()
  const { steps, note } = useStore(lab.hunting)
  const hunt = steps.at(-1)
  const second = lab.secondToTry
  const found = hunt?.next === null ? hunt.wrong : null
  const next = useRef<HTMLButtonElement>(null)
  useEffect(() => next.current?.focus(), [hunt])
  useCommands('dialog', {
    copy: () => lab.copyTrial(),
    paste: () => lab.pasteOutput(),
    undo: () => lab.takeBack(),
  })
  const watch = (): void => {
    showDialog(null)
    lab.watchDifference()
  }
  return (
    <Dialog title={t('ants.hunt.title')} isWide>
      <div className="hunt">
        <div>
          <div className={hunt?.wrong ? 'callout is-warning' : 'callout'} role="status" data-testid="hunt">
            {hunt ? <strong>{describeHunt(t, hunt)}</strong> : <p>{t('ants.hunt.start')}</p>}
            {hunt?.wrong && <p>{describeDifference(t, hunt.wrong)}</p>}
          </div>
          {found && (
            <button
              ref={next}
              type="button"
              className="primary"
              data-testid="watch-difference"
              onClick={watch}
            >
              <Play />
              {t('ants.hunt.watch', found)}
            </button>
          )}
          <p>{t(hunt?.next === null ? 'ants.hunt.again' : 'ants.hunt.try', { second })}</p>
          <div className="button-row">
            <button
              ref={found ? null : next}
              type="button"
              data-testid="copy-trial"
              onClick={() => void lab.copyTrial()}
            >
              <Copy />
              {t('ants.hunt.copy', { second })}
            </button>
            <button
              type="button"
              className={found ? undefined : 'primary'}
              data-testid="paste-output"
              onClick={() => void lab.pasteOutput()}
            >
              <ClipboardPaste />
              {t('lab.pasteOutput')}
            </button>
          </div>
          <p className="muted small hunt-note" role="status" data-testid="hunt-note">
            {note && t(`ants.hunt.${note}`)}
          </p>
          {hunt && (
            <button type="button" className="link" onClick={() => lab.takeBack()}>
              <Undo2 />
              {t('ants.hunt.takeBack')}
            </button>
          )}
        </div>
        <div>
          {hunt?.wrong && <Outputs wrong={hunt.wrong} />}
          <p className="muted small">{t('ants.hunt.everySecond')}</p>
        </div>
      </div>
    </Dialog>
  )
}

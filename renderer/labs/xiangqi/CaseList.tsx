// Every case of the file with its verdict, and beside it what the user's program printed.
import { ClipboardPaste, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import type { AnswerSheet } from '../../../core/labs/xiangqi/answers'
import { ANSWERS } from '../../../core/labs/xiangqi/cases'
import { useT } from '../../platform/words'
import { VirtualList } from '../../ui/VirtualList'
import { useLab } from '../context'
import { CaseChooser } from './CaseChooser'

function Verdicts({ sheet, index }: { sheet: AnswerSheet; index: number }): ReactElement {
  const t = useT()
  const answer = ANSWERS[sheet.answers[index]]
  if (answer === 'illegal') return <span className="tag is-unreadable">{t('xiangqi.answer.illegal')}</span>
  const printed = sheet.printed && ANSWERS[sheet.printed[index]]
  return (
    <>
      {answer}
      {printed === answer && <span className="tag is-optimal">{t('xiangqi.agrees')}</span>}
      {printed && printed !== answer && <span className="tag is-loss">{t(`xiangqi.answer.${printed}`)}</span>}
    </>
  )
}

function Findings({
  sheet: { answers, illegal, printed, wrong, extra },
}: {
  sheet: AnswerSheet
}): ReactElement {
  const t = useT()
  const lab = useLab('xiangqi')
  const link = (among: 'illegal' | 'wrong', indices: Uint32Array): ReactElement | false =>
    indices.length > 0 && (
      <button className="link" title={t('xiangqi.showNext')} onClick={() => lab.chooseNext(among)}>
        {t(`xiangqi.found.${among}`, { count: indices.length, first: indices[0] + 1 })}
      </button>
    )
  return (
    <>
      {link('wrong', wrong)}
      {printed && wrong.length === 0 && illegal.length < answers.length && (
        <p>{t('xiangqi.found.right', { count: answers.length - illegal.length })}</p>
      )}
      {extra > 0 && <p>{t('xiangqi.found.extra', { count: extra })}</p>}
      {link('illegal', illegal)}
    </>
  )
}

/** Without `isEditable` the verdicts are hidden, for a player who is trying the cases, and one case needs no list. */
export function CaseList({ isEditable }: { isEditable?: boolean }): ReactElement | null {
  const t = useT()
  const lab = useLab('xiangqi')
  const { cases, index, output, sheet } = useStore(lab.store)
  if (!isEditable && cases.count === 1) return null
  const forget = t('xiangqi.forgetOutput')
  const renderRow = (row: number): ReactElement => (
    <>
      <span className="list-number">{row + 1}</span>
      {isEditable && sheet ? (
        <Verdicts {...{ sheet, index: row }} />
      ) : (
        <span className="muted">{isEditable ? '…' : '?'}</span>
      )}
    </>
  )
  return (
    <section className="lab-side" aria-label={t('xiangqi.cases')} data-testid="cases">
      <CaseChooser isEditable={isEditable} />
      <VirtualList
        label={t('xiangqi.cases')}
        count={cases.count}
        current={index}
        renderRow={renderRow}
        onChoose={(row) => lab.chooseCase(row)}
      />
      {isEditable && (
        <>
          <div className="case-findings" role="status" data-testid="findings">
            {sheet && <Findings sheet={sheet} />}
          </div>
          <div className="button-row">
            <button data-testid="paste-output" onClick={() => void lab.pasteOutput()}>
              <ClipboardPaste />
              {t('lab.pasteOutput')}
            </button>
            {output !== null && (
              <button aria-label={forget} title={forget} onClick={() => lab.takeOutput(null)}>
                <X />
              </button>
            )}
          </div>
        </>
      )}
    </section>
  )
}

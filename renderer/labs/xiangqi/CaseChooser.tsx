import { ChevronLeft, ChevronRight, CopyPlus, Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { useCommands } from '../../platform/commands'
import { useT } from '../../platform/words'
import { CommandButton } from '../../ui/CommandButton'
import { NumberField } from '../../ui/fields'
import { useLab } from '../context'

export function CaseChooser({ isEditable }: { isEditable?: boolean }): ReactElement {
  const t = useT()
  const lab = useLab('xiangqi')
  const cases = useStore(lab.store, (state) => state.cases.count)
  const index = useStore(lab.store, (state) => state.index)
  useCommands('view', {
    previousCase: { run: () => lab.chooseCase(lab.state.index - 1), idle: index === 0 },
    nextCase: { run: () => lab.chooseCase(lab.state.index + 1), idle: index === cases - 1 },
  })
  const [add, remove] = [t('xiangqi.addCase'), t('xiangqi.removeCase')]
  return (
    <div className="case-chooser">
      <NumberField
        label={t('xiangqi.case', { cases })}
        value={index + 1}
        least={1}
        most={cases}
        onChange={(number) => lab.chooseCase(number - 1)}
      />
      <div className="button-group">
        <CommandButton id="previousCase" icon={ChevronLeft} className="quiet" />
        <CommandButton id="nextCase" icon={ChevronRight} className="quiet" />
        {isEditable && (
          <>
            <button className="quiet" aria-label={add} title={add} onClick={() => lab.duplicateCase()}>
              <CopyPlus />
            </button>
            <button
              className="quiet"
              aria-label={remove}
              title={remove}
              disabled={cases === 1}
              onClick={() => lab.removeCase()}
            >
              <Trash2 />
            </button>
          </>
        )}
      </div>
    </div>
  )
}

import { ChevronLeft, ChevronRight, CopyPlus, Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { useCommands } from '../../shell/commands'
import { useT } from '../../shell/store'
import { CommandButton } from '../../ui/CommandButton'
import { NumberField } from '../../ui/fields'
import { DOCUMENTS } from '../documents'
import { chooseCase, duplicateCase, removeCase, useCase } from './cases'

export function CaseChooser({ isEditable }: { isEditable?: boolean }): ReactElement {
  const t = useT()
  const cases = useStore(DOCUMENTS.xiangqi.store, ({ content }) => content.length)
  const { index } = useCase()
  useCommands({
    previousCase: { run: () => chooseCase(useCase.getState().index - 1), idle: index === 0 },
    nextCase: { run: () => chooseCase(useCase.getState().index + 1), idle: index === cases - 1 },
  })
  const [add, remove] = [t('xiangqi.addCase'), t('xiangqi.removeCase')]
  return (
    <div className="field-with-button">
      <NumberField
        label={t('xiangqi.case', { cases })}
        value={index + 1}
        least={1}
        most={cases}
        onChange={(number) => chooseCase(number - 1)}
      />
      <div className="button-group">
        <CommandButton id="previousCase" icon={ChevronLeft} />
        <CommandButton id="nextCase" icon={ChevronRight} />
        {isEditable && (
          <>
            <button aria-label={add} title={add} onClick={duplicateCase}>
              <CopyPlus />
            </button>
            <button aria-label={remove} title={remove} disabled={cases === 1} onClick={removeCase}>
              <Trash2 />
            </button>
          </>
        )}
      </div>
    </div>
  )
}

import { useState, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { Camera } from '../../board/camera'
import { useT } from '../../shell/store'
import { DOCUMENTS } from '../documents'
import { LabHeader } from '../LabHeader'
import { LAB_TABS } from '../tabs'
import { useCase, useJudged } from './cases'
import { XiangqiEditor } from './XiangqiEditor'
import { XiangqiTry } from './XiangqiTry'

export function XiangqiLab(): ReactElement {
  const t = useT()
  const cases = useStore(DOCUMENTS.xiangqi.store, ({ content }) => content)
  const position = cases[useCase(({ index }) => index)]
  const judged = useJudged(position)
  const [mode, setMode] = useState<'edit' | 'play'>('edit')
  const [camera] = useState(() => new Camera())
  const detail = t('xiangqi.redPieces', { count: position.red.length })
  const Shown = mode === 'edit' ? XiangqiEditor : XiangqiTry
  return (
    <>
      <LabHeader lab="xiangqi" tabs={LAB_TABS.xiangqi} onMode={setMode} {...{ detail, camera, mode }} />
      {judged && <Shown {...judged} camera={camera} />}
    </>
  )
}

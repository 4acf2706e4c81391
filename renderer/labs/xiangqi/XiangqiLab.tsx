import { useState, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { Camera } from '../../board/camera'
import { useT } from '../../platform/words'
import { useContent, useLab } from '../context'
import { LabHeader } from '../LabHeader'
import { LAB_TABS } from '../tabs'
import { useJudged } from './useJudged'
import { XiangqiEditor } from './XiangqiEditor'
import { XiangqiTry } from './XiangqiTry'

export function XiangqiLab(): ReactElement {
  const t = useT()
  const lab = useLab('xiangqi')
  const position = useContent(lab)[useStore(lab.chosen).index]
  const judged = useJudged(position)
  const [mode, setMode] = useState<'edit' | 'play'>('edit')
  const [camera] = useState(() => new Camera())
  const detail = t('xiangqi.redPieces', { count: position.red.length })
  const Shown = mode === 'edit' ? XiangqiEditor : XiangqiTry
  return (
    <>
      <LabHeader tabs={LAB_TABS.xiangqi} onMode={setMode} {...{ detail, camera, mode }} />
      {judged && <Shown {...judged} camera={camera} />}
    </>
  )
}

import { useState, type ReactElement } from 'react'
import { Camera } from '../../board/camera'
import { useT } from '../../platform/words'
import { useContent, useLab } from '../context'
import { LabHeader } from '../LabHeader'
import { LAB_TABS } from '../tabs'
import { AntsEditor } from './AntsEditor'
import { AntsWatch } from './AntsWatch'

export function AntsLab(): ReactElement {
  const t = useT()
  const lab = useLab('ants')
  const setup = useContent(lab)
  const [mode, setMode] = useState<'edit' | 'watch'>('edit')
  const [camera] = useState(() => new Camera())
  const detail = `n = ${setup.cake.row}, m = ${setup.cake.column} · ${t('ants.towerCount', { count: setup.towers.length })}`
  const Shown = mode === 'edit' ? AntsEditor : AntsWatch
  return (
    <>
      <LabHeader tabs={LAB_TABS.ants} onMode={setMode} {...{ detail, camera, mode }} />
      <Shown key={lab.keeper.documentId} setup={setup} camera={camera} />
    </>
  )
}

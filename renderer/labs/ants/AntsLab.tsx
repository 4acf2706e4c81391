import { useState, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { Camera } from '../../board/camera'
import { useT } from '../../shell/store'
import { DOCUMENTS } from '../documents'
import { LabHeader } from '../LabHeader'
import { LAB_TABS } from '../tabs'
import { AntsEditor } from './AntsEditor'
import { AntsWatch } from './AntsWatch'

export function AntsLab(): ReactElement {
  const t = useT()
  const { id, content: setup } = useStore(DOCUMENTS.ants.store)
  const [mode, setMode] = useState<'edit' | 'watch'>('edit')
  const [camera] = useState(() => new Camera())
  const detail = `n = ${setup.cake.row}, m = ${setup.cake.column} · ${t('ants.towerCount', { count: setup.towers.length })}`
  const Shown = mode === 'edit' ? AntsEditor : AntsWatch
  return (
    <>
      <LabHeader lab="ants" tabs={LAB_TABS.ants} onMode={setMode} {...{ detail, camera, mode }} />
      <Shown key={id} setup={setup} camera={camera} />
    </>
  )
}

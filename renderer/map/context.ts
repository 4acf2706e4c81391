// What the components of a map's screens share: its model, and the things on screen that outlast one view of it.
import { createContext, useContext, useEffect } from 'react'
import { useStore } from 'zustand'
import type { Draft } from '../../core/map/draft'
import { sameSize } from '../../core/map/geometry'
import type { CampaignId } from '../../core/map/campaign'
import { Camera } from '../board/camera'
import { Scene } from '../board/scene'
import { Desk } from '../model/desk'
import { shownIn, type Edited } from '../model/edits'
import type { EditorState } from '../model/map/editor'
import { MapModel, type MapState } from '../model/map/map'
import { RunChannel } from '../model/map/run-channel'
import type { Solve } from '../model/map/solving'

export interface Stage {
  readonly map: MapModel
  /** Shared by the modes, so the board keeps its place from one to the next. */
  readonly camera: Camera
  sceneOf(this: void, channel: RunChannel): Scene
}

const stages = new WeakMap<MapModel, Stage>()

export function sceneFor(channel: RunChannel): Scene {
  const scene = new Scene()
  channel.watch((motion) => {
    if ('events' in motion) scene.play(motion.events)
    else scene.jump(motion.level, motion.moment, motion.damage)
  })
  return scene
}

/** One for each model, for as long as that lives. */
function stageOf(map: MapModel): Stage {
  const known = stages.get(map)
  if (known) return known
  const camera = new Camera()
  map.edits.store.subscribe((now, before) => sameSize(shownIn(now), shownIn(before)) || camera.fit())
  const scenes = new Map<RunChannel, Scene>()
  const sceneOf = (channel: RunChannel): Scene => {
    const scene = scenes.get(channel) ?? sceneFor(channel)
    scenes.set(channel, scene)
    return scene
  }
  const stage = { map, camera, sceneOf }
  stages.set(map, stage)
  return stage
}

export const MapContext = createContext<MapModel | null>(null)
export const DeskContext = createContext<Desk | null>(null)

export function useMap(): MapModel {
  const map = useContext(MapContext)
  if (!map) throw new Error('no map is on screen')
  return map
}

export function useDesk(): Desk {
  const desk = useContext(DeskContext)
  if (!desk) throw new Error('this map is not on the desk')
  return desk
}

export function useStage(): Stage {
  return stageOf(useMap())
}

export function useMapState<Value>(select: (state: MapState) => Value): Value {
  return useStore(useMap().store, select)
}

export function useEdited<Value>(select: (edited: Edited<Draft>) => Value): Value {
  return useStore(useMap().edits.store, select)
}

export function useSolve<Value>(select: (solve: Solve) => Value): Value {
  return useStore(useMap().solving.store, select)
}

export function useEditor<Value>(select: (state: EditorState) => Value): Value {
  return useStore(useMap().editor.store, select)
}

export function useCampaignId(): CampaignId | null {
  const map = useMap()
  return useEdited(() => map.campaignId)
}

/** For a view that shows a hint, a best route or the heat map. */
export function useHelpShown(isShown: boolean): void {
  const { driving } = useMap()
  const puzzle = useEdited(({ history }) => history.revision.puzzle)
  useEffect(() => {
    if (isShown) driving.noteHelp()
  }, [driving, isShown, puzzle])
}

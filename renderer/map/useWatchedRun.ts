import { useEffect } from 'react'
import { useStore } from 'zustand'
import type { Level } from '../../core/map/draft'
import type { Scene } from '../board/scene'
import { RunChannel, type ShownRun } from '../model/map/run-channel'
import { usePreferences } from '../platform/preferences'
import { useStage } from './context'

/** Actions a second at speed 1. */
export const ACTION_RATE = 5

/** Makes a run's animation keep to the playback speed while the calling view is up. */
export function usePace(channel: RunChannel): void {
  usePaceOf(useStage().sceneOf(channel))
}

export function usePaceOf(scene: Scene): void {
  const speed = usePreferences((preferences) => preferences.speed)
  useEffect(() => {
    scene.setPace(0.75 * speed)
    return () => scene.setPace(1)
  }, [scene, speed])
}

/** Loads a fixed action list into a channel for playback. Null until it is there. */
export function useWatchedRun(channel: RunChannel, level: Level, actions: string): ShownRun | null {
  useEffect(() => {
    void channel.start(level, { actions, assisted: false })
    return () => channel.stop()
  }, [channel, level, actions])
  return useStore(channel.store)
}

import { useEffect } from 'react'
import { useStore } from 'zustand'
import type { Level } from '../../core/map/draft'
import { useShell } from '../shell/store'
import type { RunChannel, ShownRun } from './runs'

/** Actions a second at speed 1. */
export const ACTION_RATE = 5

/** Makes a run's animation keep to the playback speed while the calling view is up. */
export function usePace({ scene }: RunChannel): void {
  const speed = useShell((shell) => shell.preferences.speed)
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

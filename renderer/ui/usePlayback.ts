import { useEffect, useLayoutEffect, useRef, useState } from 'react'
import { clamp } from '../../core/map/geometry'

export interface Track {
  position: number
  length: number
  /** Steps a second. */
  rate: number
  onSeek(this: void, position: number): unknown
  autoPlay?: boolean
  /** Positions at which playing pauses. */
  stops?: readonly number[]
}

export interface Playback {
  isPlaying: boolean
  toggle(this: void): void
  /** Each of these pauses. */
  seek(this: void, position: number): void
  stepBy(this: void, steps: number): void
}

export function usePlayback(track: Track): Playback {
  const [isPlaying, setPlaying] = useState(track.autoPlay ?? false)
  const latest = useRef(track)
  // Seeks are answered later, so quick steps count from the last one asked for and none is lost.
  const asked = useRef({ position: track.position, pending: 0, unseen: [] as number[] })
  useLayoutEffect(() => {
    const request = asked.current
    const answered = request.unseen.lastIndexOf(track.position)
    request.unseen.splice(0, answered + 1)
    // A move that the timeline did not ask for, such as a click in the action list, pauses it.
    if (answered < 0 && latest.current.position !== track.position) {
      setPlaying(false)
      if (request.pending === 0) request.position = track.position
    }
    latest.current = track
  }, [track])

  const [go] = useState(() => (target: number): void => {
    const request = asked.current
    request.position = clamp(target, 0, latest.current.length)
    request.unseen.push(request.position)
    request.pending++
    void Promise.resolve(latest.current.onSeek(request.position)).finally(() => request.pending--)
  })

  useEffect(() => {
    if (!isPlaying) return undefined
    let last = performance.now()
    let due = 0.5
    // Frames stop while the window is hidden, and playback with them.
    let frame = requestAnimationFrame(function tick() {
      const now = performance.now()
      due += (Math.min(250, now - last) / 1000) * latest.current.rate
      last = now
      if (asked.current.position >= latest.current.length) return setPlaying(false)
      if (due >= 1 && asked.current.pending === 0) {
        const from = asked.current.position
        const stop = Math.min(...(latest.current.stops ?? []).filter((position) => position > from))
        go(Math.min(stop, from + Math.floor(due)))
        if (asked.current.position === stop) return setPlaying(false)
        due %= 1
      }
      frame = requestAnimationFrame(tick)
    })
    return () => cancelAnimationFrame(frame)
  }, [isPlaying, go])

  const seek = (position: number): void => {
    setPlaying(false)
    go(position)
  }
  return {
    isPlaying,
    seek,
    stepBy: (steps) => seek(asked.current.position + steps),
    toggle() {
      if (!isPlaying && asked.current.position >= track.length) go(0)
      setPlaying(!isPlaying)
    },
  }
}

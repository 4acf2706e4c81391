import { useEffect, useRef, useState } from 'react'

interface Frames<Frame> {
  position: number
  /** A moment behind `position`, while the main process is answering. */
  frame: Frame | null
  /** Resolves when the frame has come, so that playback never asks faster than it is answered. */
  seek(this: void, position: number): Promise<void>
}

/** Reads a run that the main process keeps. A new `read`, which must be memoised, starts again from `start`. */
export function useFrames<Frame>(
  read: ((position: number) => Promise<Frame | null>) | null,
  start = 0,
): Frames<Frame> {
  const [asked, setAsked] = useState({ read, position: start })
  const [shown, setShown] = useState<{ read: typeof read; frame: Frame | null }>()
  const newest = useRef(0)

  const [load] = useState(() => async (from: typeof read, position: number): Promise<void> => {
    const turn = ++newest.current
    const frame = (await from?.(position)) ?? null
    if (turn === newest.current) setShown({ read: from, frame })
  })
  useEffect(() => void load(read, start), [load, read, start])

  return {
    position: asked.read === read ? asked.position : start,
    frame: shown?.read === read ? shown.frame : null,
    seek(position) {
      setAsked({ read, position })
      return load(read, position)
    },
  }
}

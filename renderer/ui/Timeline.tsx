import { Pause, Play, SkipBack, StepBack, StepForward } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { useCommands } from '../platform/commands'
import { focusBoard } from '../platform/input'
import { setPreferences, usePreferences } from '../platform/preferences'
import { useT } from '../platform/words'
import { CommandButton } from './CommandButton'
import { usePlayback, type Track } from './usePlayback'

const SPEEDS = [0.5, 1, 2, 4, 16, 64, 512]
/** Every timeline has the speeds up to this. */
const USUAL_SPEED = 4
/** A faster speed is offered only if playing would still last this long. */
const LEAST_SECONDS = 0.4
/** Marks are rounded to this many places along the slider, since a long run may have thousands. */
const MARK_PLACES = 300

interface Props extends Track {
  /** Positions at which something went wrong. */
  marks?: readonly number[]
  /** Instead of "position / length". */
  counter?: string
  /** Leaves Play unhighlighted, because the screen has another highlighted button. */
  isQuiet?: boolean
  /** Buttons before the timeline's own. */
  children?: ReactNode
}

/** `rate` is multiplied by the speed that the user chooses. */
export function Timeline({ marks = [], counter, isQuiet, children, ...track }: Props): ReactElement {
  const t = useT()
  const { position, length } = track
  const speeds = SPEEDS.filter(
    (option) => option <= USUAL_SPEED || length / (track.rate * option) >= LEAST_SECONDS,
  )
  const speed = usePreferences((preferences) => Math.min(preferences.speed, Math.max(...speeds)))
  const { isPlaying, toggle, seek, stepBy } = usePlayback({ ...track, rate: track.rate * speed })
  useCommands('view', {
    playPause: { run: toggle, idle: length === 0 },
    stepBack: { run: () => stepBy(-1), idle: position === 0 },
    stepForward: { run: () => stepBy(1), idle: position === length },
    toStart: { run: () => seek(0), idle: position === 0 },
    toEnd: () => seek(length),
  })

  const places = new Set(marks.map((mark) => Math.round((mark / length) * MARK_PLACES)))
  return (
    <div className="timeline" data-playing={isPlaying}>
      {children}
      <CommandButton id="toStart" icon={SkipBack} />
      <CommandButton id="stepBack" icon={StepBack} />
      <CommandButton
        id="playPause"
        icon={isPlaying ? Pause : Play}
        className={isQuiet ? undefined : 'primary'}
      />
      <CommandButton id="stepForward" icon={StepForward} />
      <div className="scrubber">
        <input
          type="range"
          aria-label={t('timeline.position')}
          max={length}
          value={position}
          style={{ '--filled': `${(100 * position) / (length || 1)}%` }}
          onChange={(event) => seek(event.target.valueAsNumber)}
        />
        {[...places].map((place) => (
          <i key={place} data-testid="timeline-mark" style={{ '--place': place / MARK_PLACES }} />
        ))}
      </div>
      <span className="counter" data-testid="position">
        {counter ?? `${position} / ${length}`}
      </span>
      <select
        aria-label={t('timeline.speed')}
        value={speed}
        onChange={(event) => {
          setPreferences({ speed: Number(event.target.value) })
          focusBoard()
        }}
      >
        {speeds.map((option) => (
          <option key={option} value={option}>
            {option}×
          </option>
        ))}
      </select>
    </div>
  )
}

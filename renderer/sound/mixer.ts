import { usePreferences } from '../platform/preferences'

export interface Voice {
  /** Seconds from now. */
  at?: number
  seconds: number
  gain: number
  /** For noise, these are the cut-off of its filter. */
  from: number
  to?: number
  wave: OscillatorType | 'noise'
  attack?: number
}

export type Bus = 'effectsVolume' | 'musicVolume'

const IDLE_MS = 8000

let context: AudioContext | null | undefined
let noise: AudioBuffer | undefined
let idleTimer: number | undefined

/** Null where there is no audio device, which is no error. */
function open(): AudioContext | null {
  try {
    return new AudioContext()
  } catch {
    return null
  }
}

function volumeOf(bus: Bus): number {
  const preferences = usePreferences.getState()
  return preferences.muted || document.hidden ? 0 : preferences[bus]
}

function sourceOf(
  audio: AudioContext,
  wave: Voice['wave'],
): [AudioScheduledSourceNode, AudioNode, AudioParam] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(audio, { type: wave })
    return [oscillator, oscillator, oscillator.frequency]
  }
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate)
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    )
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise })
  const filter = source.connect(new BiquadFilterNode(audio, { type: 'lowpass' })) as BiquadFilterNode
  return [source, filter, filter.frequency]
}

export function sound(bus: Bus, voices: readonly Voice[]): void {
  const volume = volumeOf(bus)
  if (volume === 0) return
  if (context === undefined) context = open()
  const audio = context
  if (!audio) return
  // A running context keeps a thread busy, so it sleeps between sounds.
  if (audio.state === 'suspended') audio.resume().catch(() => {})
  clearTimeout(idleTimer)
  idleTimer = window.setTimeout(() => void audio.suspend().catch(() => {}), IDLE_MS)

  for (const { at = 0, seconds, gain, from, to = from, wave, attack = 0.005 } of voices) {
    const start = audio.currentTime + at
    const [source, output, pitch] = sourceOf(audio, wave)
    const envelope = new GainNode(audio, { gain: 0 })
    pitch.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds)
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * volume, start + attack)
      .exponentialRampToValueAtTime(0.0001, start + seconds)
    output.connect(envelope).connect(audio.destination)
    source.start(start)
    source.stop(start + seconds)
  }
}

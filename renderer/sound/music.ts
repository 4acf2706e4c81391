// A slow pentatonic tune that wanders over four chords, so it never quite repeats.
import { clamp } from '../../core/map/geometry'
import { sound, type Voice } from './mixer'

const BEAT_MS = 620
/** In semitones from middle C. */
const CHORDS = [
  [-12, -5, 4],
  [-15, -8, 0],
  [-19, -12, -3],
  [-17, -10, 2],
]
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16]
const BEATS_PER_CHORD = 8

const pitchOf = (semitones: number): number => 261.63 * 2 ** (semitones / 12)

export function startMusic(): void {
  let beat = 0
  let degree = 3
  setInterval(() => {
    const voices: Voice[] = []
    if (beat % BEATS_PER_CHORD === 0) {
      const chord = CHORDS[(beat / BEATS_PER_CHORD) % CHORDS.length]
      for (const note of chord)
        voices.push({ wave: 'sine', from: pitchOf(note), seconds: 7, gain: 0.09, attack: 1 })
    }
    if (beat % 4 === 0 || Math.random() < 0.45) {
      degree = clamp(degree + Math.floor(Math.random() * 5) - 2, 0, SCALE.length - 1)
      voices.push({ wave: 'triangle', from: pitchOf(SCALE[degree]), seconds: 2.2, gain: 0.08, attack: 0.02 })
    }
    sound('musicVolume', voices)
    beat++
  }, BEAT_MS)
}

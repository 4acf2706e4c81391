import { parseMap } from '../core/formats/parse'
import { checkLevel, type Draft, type Level } from '../core/map/draft'
import { LEVEL_IDS, type LevelId } from '../core/map/levels'
import { solve } from '../core/search/solve'

const FILES = import.meta.glob<string>('../assets/levels/*.tank', {
  query: '?raw',
  import: 'default',
  eager: true,
})

function load(id: LevelId): { id: LevelId; draft: Draft; level: Level; par: number } {
  const map = parseMap(FILES[`../assets/levels/${id}.tank`])
  const level = map.ok ? checkLevel(map.value.draft) : map
  const best = level.ok ? solve(level.value) : null
  if (!map.ok || !level.ok || best?.kind !== 'solved') throw new Error(`the level ${id} cannot be played`)
  return { id, draft: map.value.draft, level: level.value, par: best.tally.cost }
}

let loaded: ReturnType<typeof load>[] | undefined

export function builtInLevels(): ReturnType<typeof load>[] {
  return (loaded ??= LEVEL_IDS.map(load))
}

import { expect, test } from '../fixtures'
import { solve } from './bundled'
import { mixedMap, starsMap } from './maps'
import { ms, percentile, report, reportRatio } from './measure'
import { compileYardstick } from './peers'

/** One solve each of the first maps that have a route, after a warm-up on others. */
function timeTours(side: number, ammo: number | null, maps: number) {
  for (let seed = 1; seed <= 3; seed++) solve(starsMap(12, 8, -seed))
  const times: number[] = []
  let ranges = 0
  for (let seed = 1; times.length < maps; seed++) {
    const level = { ...starsMap(side, 8, seed), ammo }
    const started = performance.now()
    const { kind } = solve(level)
    if (kind === 'solved' || kind === 'limit') times.push(performance.now() - started)
    if (kind === 'limit') ranges++
  }
  const summary = `median ${ms(percentile(times, 0.5))}, worst ${ms(Math.max(...times))}, ${maps - ranges} of ${maps} exact`
  return { p95: percentile(times, 0.95), summary, ranges }
}

test('maps with 8 stars', ({ folder }) => {
  const peer = compileYardstick(folder.root, 'dijkstra')?.(mixedMap(1024))
  for (const [side, most] of [
    [12, 0.25],
    [20, 1],
    [32, 12],
  ]) {
    const { p95, summary, ranges } = timeTours(side, null, 100)
    const name = `8 stars, mixed ${side}`
    expect(ranges, name).toBe(0)
    if (peer) reportRatio(`${name}, p95 of 100 maps, against C++ on mixed 1024`, p95, peer.time, most)
    report(name, summary)
  }
})

test('harder maps with 8 stars', () => {
  report('8 stars, mixed 32, 5 shells', timeTours(32, 5, 20).summary)
  report('8 stars, mixed 64', timeTours(64, null, 20).summary)
})

import type { App } from '../app'
import { ms } from './measure'

declare global {
  var longestPause: number
}

/** How long `work` takes, and the longest that a 10 ms timer in the main process had to wait meanwhile. */
export async function pausesIn(app: App, work: () => Promise<void>): Promise<string> {
  const timer = await app.main(() => {
    let last = performance.now()
    globalThis.longestPause = 0
    const tick = () => {
      longestPause = Math.max(longestPause, performance.now() - last)
      last = performance.now()
    }
    return Number(setInterval(tick, 10))
  })
  const start = performance.now()
  await work()
  const time = performance.now() - start
  const pause = await app.main((_electron, id) => (clearInterval(id), longestPause), timer)
  return `${ms(time)}; the main process pauses for at most ${ms(pause)}`
}

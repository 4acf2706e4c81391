/** A student's JavaScript for the tank problem, which prints its route too. */
export function tankProgram(kind: 'right' | 'ignores-facing'): string {
  return `
const [, columns, ...rows] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/)
const width = Number(columns) + 1
const map = rows.join('#')
const STEPS = [-width, 1, width, -1]
const HITS = { T: 0, X: 0, '.': 0, B: 1, S: 2 }
const closed = new Uint8Array(4 * map.length)
const byCost = [[{ cell: map.indexOf('T'), facing: 0, route: '' }]]
for (let cost = 0; cost < byCost.length; cost++) {
  for (const { cell, facing, route } of byCost[cost] ?? []) {
    if (closed[4 * cell + ${kind === 'right' ? 'facing' : '0'}]++) continue
    if (map[cell] === 'X') return console.log(cost + '\\n' + route)
    STEPS.forEach((step, way) => {
      const hits = HITS[map[cell + step]]
      if (hits === undefined || closed[4 * (cell + step) + way]) return
      const actions = (way === facing ? '' : 'URDL'[way]) + 'F'.repeat(hits) + 'M'
      ;(byCost[cost + actions.length] ??= []).push({ cell: cell + step, facing: way, route: route + actions })
    })
  }
  byCost[cost] = null
}
console.log(-1)
`
}

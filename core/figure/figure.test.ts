import { parseXml, XmlElement } from '@rgrove/parse-xml'
import fc from 'fast-check'
import { decode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { heatOf } from '../coach/heat'
import { reviewRun } from '../coach/review'
import { cornersOf, replayOf } from '../game/replay'
import { startState } from '../game/step'
import { emptyDraft, starterDraft, type Level } from '../map/draft'
import { ROCK } from '../map/tiles'
import { UNWATCHED } from '../search/watch'
import { actionLists, draftOf, levelOf, levels, seeded } from '../testing/maps'
import { translator } from '../text/translate'
import { drawFigure, type FigureOptions } from './figure'
import { createLanes, LANES } from './lanes'
import { wrapped } from './svg'

const t = translator('en')

function within(node: XmlElement): XmlElement[] {
  return [node, ...node.children.filter((child) => child instanceof XmlElement).flatMap(within)]
}

/** Parsing fails on anything that is not well-formed. */
function read(svg: string) {
  const all = within(parseXml(svg).root as XmlElement)
  const named = (name: string) => all.filter((node) => node.name === name)
  /** The cells on which a picture stands. */
  const cellsOf = (picture: string) =>
    named('use')
      .filter(({ attributes }) => attributes['xlink:href'].endsWith(`-${picture}`) && attributes.x)
      .map(({ attributes: { x, y } }) => `${x},${y}`)
  return { all, named, cellsOf, words: named('text').map((node) => node.text) }
}

function driven(level: Level, actions: string) {
  const { cells, last } = replayOf(level, actions)
  return { run: { corners: cornersOf(cells), tally: last.tally }, moment: last }
}

test('has the name, the rules, the coordinates, and a legend of only what is there', () => {
  const { words, cellsOf } = read(drawFigure(draftOf('tankwar 1/ammo: 1//T.B/R.X'), t, { title: 'Ford' }).svg)
  expect(words).toEqual(
    [
      ['Ford', '3×2 · 1 shell · x across, y down'],
      ['0', '1', '2', '0', '1'],
      ['Tank, facing up', 'Star', 'Brick', 'River'],
    ].flat(),
  )
  expect([cellsOf('brick'), cellsOf('river')]).toEqual([['2,0'], ['0,1']])
})

test('keeps any name as text', () => {
  const title = '</text><script>&"\u0001\ud800坦克'
  const { named, words } = read(drawFigure(emptyDraft({ width: 12, height: 1 }), t, { title }).svg)
  expect([named('script'), words[0]]).toEqual([[], '</text><script>&"  坦克'])
})

test('wraps words at spaces and Chinese anywhere but before a stop, and cuts what is too long', () => {
  expect(wrapped('good deed done', 10, 60, 3)).toEqual(['good deed ', 'done'])
  expect(wrapped('坦克大战。最短路最短路', 10, 40, 2)).toEqual(['坦克大', '战。最短…'])
})

test('shows a run part-way: its broken and cracked walls, and the stars taken', () => {
  const level = levelOf('TBXSX')
  const { words, cellsOf } = read(drawFigure(level, t, driven(level, 'RFMMF')).svg)
  expect(['brick', 'steel', 'rubble', 'cracked'].map(cellsOf)).toEqual([[], [], ['1,0'], ['3,0']])
  expect(words).toEqual(expect.arrayContaining(['Tank, facing right', 'Start', 'Star taken', 'Run, cost 5']))
})

test('numbers the stars in the order of the route', () => {
  const level = levelOf('X.T.X')
  const { named } = read(drawFigure(level, t, { best: driven(level, 'RMMLMMMM').run }).svg)
  const [first, second] = named('text').filter(({ attributes }) => attributes['font-weight'] === 'bold')
  expect([first.text, second.text]).toEqual(['1', '2'])
  expect(Number(first.attributes.x)).toBeGreaterThan(Number(second.attributes.x))
})

test('a route from part-way numbers only the stars left, counting on', () => {
  const level = levelOf('X.T.X')
  const { named } = read(drawFigure(level, t, { best: { ...driven(level, 'RMMLMMMM').run, order: [0] } }).svg)
  const bold = named('text').filter(({ attributes }) => attributes['font-weight'] === 'bold')
  // The last is the legend's.
  expect(bold.map(({ text }) => text)).toEqual(['2', '1'])
})

test('mistakes on one cell share a badge, each with its own figure', () => {
  const mistakes = [1, 2, null].map((loss, i) => ({ cell: i >> 1, loss }))
  const { words } = read(drawFigure(levelOf('T.X'), t, { mistakes }).svg)
  expect(words).toEqual(expect.arrayContaining(['+1 +2', '×', 'No route left from here']))
})

test('with every layer, is well-formed and defines what it uses, and in print is only black and white', () => {
  fc.assert(
    fc.property(levels(1, 6), actionLists(30), fc.boolean(), (level, actions, isPrint) => {
      const options: FigureOptions = {
        ...driven(level, actions),
        style: isPrint ? 'print' : 'screen',
        best: driven(level, actions.slice(9)).run,
        mistakes: [{ cell: 0, loss: 2 }],
        heat: heatOf(startState(level), UNWATCHED),
        search: {
          status: level.tiles.map((_, i) => i % 3),
          labelsAt: () => [{ text: '1→', isWaiting: true }],
          current: 0,
          astray: 1,
        },
      }
      const { svg } = drawFigure(level, t, options)
      const { all, named } = read(svg)
      const ids = all.map(({ attributes }) => `#${attributes.id}`)
      expect(named('use').filter(({ attributes }) => !ids.includes(attributes['xlink:href']))).toEqual([])
      expect(svg).not.toMatch(/NaN|undefined|Infinity/)
      expect(/#(?!000000|ffffff)[\da-f]{6}|opacity/.test(svg)).toBe(!isPrint)
    }),
    seeded(40),
  )
})

describe('lanes', () => {
  const lay = (corners: number[]) =>
    createLanes({ width: 4, height: 2 })(Int32Array.from(corners), LANES.alone)

  test('a route that meets nothing keeps to the middle of its cells', () => {
    expect(lay([0, 1, 3, 7]).flat()).toEqual([
      { x: 0.5, y: 0.5 },
      { x: 3.5, y: 0.5 },
      { x: 3.5, y: 1.5 },
    ])
  })

  test('each pass over the same cells has a lane of its own', () => {
    const [line] = lay([0, 3, 0, 3, 0])
    expect(line).toHaveLength(8)
    expect(new Set(line.map(({ y }) => y)).size).toBe(4)
  })

  test('pacing to and fro for ever adds nothing', () => {
    expect(lay(Array.from({ length: 100_000 }, (_, i) => i % 2)).flat().length).toBeLessThan(20)
  })
})

test('the largest map is one pixel a cell, in under a megabyte', () => {
  const size = { width: 1024, height: 1024 }
  let noise = 1
  const tiles = new Uint8Array(1024 * 1024).map(() => (noise = (noise * 48271) % 2147483647) % (ROCK + 1))
  const { svg, width } = drawFigure({ ...starterDraft(size), tiles }, t)
  expect([svg.length < 1e6, width < 2400]).toEqual([true, true])
  const png = decode(
    Uint8Array.from(atob(/base64,([^"]*)/.exec(svg)?.[1] ?? ''), (byte) => byte.charCodeAt(0)),
  )
  expect([png.width, png.height, tiles.every((tile, i) => png.data[i] === tile)]).toEqual([1024, 1024, true])
})

test('a mistake is drawn as two ways, and short ones have their letters on their stars alone', () => {
  const level = levelOf('X.BT.X')
  const review = reviewRun(level, 'LFMMMRMMMMM', 'all', UNWATCHED)
  if (review.kind !== 'reviewed') throw new Error('the review gave up')
  const { svg } = drawFigure(level, translator('en'), { mistake: review.mistakes[0] })
  expect(svg.match(/(?<=>)([AB]|\+\d)(?=<)/g)).toEqual(['A', 'B', '+1'])
})

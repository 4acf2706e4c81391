import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { DirectMain } from '../testing/direct-bridge'
import type { CheckState } from '../../services/contract/check'

/** A wrong program is run once on this problem, and some 70 times on the tank to find its fault. */
const QUICK = 'xiangqi'

function setUp(root?: string) {
  const main = new DirectMain(root)
  const states: CheckState[] = []
  main.exposed.on('checked', (state) => states.push(state))
  const mark = main.path('ran')
  const save = (then: string) =>
    writeFileSync(main.path('mine.js'), `require('fs').writeFileSync(${JSON.stringify(mark)}, ''); ${then}`)
  const latest = expect.poll.bind(null, () => states.at(-1), { timeout: 30_000 })
  return { main, call: main.exposed.call, states, mark, save, latest }
}

const printed = (got: string) => ({ progress: null, result: { failure: { got } } })

test('a program runs only once it is chosen in the dialog, and only while its screen is up', async () => {
  const { main, call, states, mark, save, latest } = setUp()
  save('console.log(8)')
  await call('enterCheck', QUICK)
  await call('check', null)
  await call('chooseProgram', null)
  expect(await call('chooseProgram', main.path('mine.js'))).toMatchObject({
    error: { code: 'bad-payload' },
  })
  expect([states, existsSync(mark)]).toEqual([[], false])

  main.answers.push(main.path('mine.js'))
  await call('chooseProgram', null)
  await latest().toMatchObject(printed('8'))
  expect(JSON.stringify(states)).not.toContain(JSON.stringify(main.root).slice(1, -1))

  await call('enterCheck', 'tank')
  rmSync(mark)
  save('console.log(99)')
  await call('check', null)
  await sleep(700)
  expect(existsSync(mark)).toBe(false)
  await call('enterCheck', QUICK)
  await latest().toMatchObject(printed('99'))
})

test('a check can be stopped, and a save starts another', async () => {
  const { main, call, mark, save, latest } = setUp()
  save('for (;;);')
  main.answers.push(main.path('mine.js'))
  await call('enterCheck', QUICK)
  await call('chooseProgram', null)
  await expect.poll(() => existsSync(mark), { timeout: 30_000 }).toBe(true)
  await call('stop', 'check')
  await latest().toMatchObject({ progress: null, result: null, wasStopped: true })
  save('let = = 1')
  await latest().toMatchObject({ wasStopped: false, result: { kind: 'compile-error' } })
})

test('a starter file is saved under the name that judges ask for', async () => {
  const { main, call } = setUp()
  main.answers.push(main.path('Main'))
  await call('saveStarter', { problem: 'tank-ammo', language: 'java' })
  expect(main.asked).toEqual(['/Main.java'])
  expect(main.read('Main.java')).toContain('shells = in.nextInt()')
})

test.skipIf(process.platform === 'win32')(
  'a chosen compiler is used after a restart, until it is given up',
  async () => {
    const first = setUp()
    first.save('console.log(8)')
    const node = first.main.path('node-22')
    writeFileSync(node, '#!/bin/sh\necho 7', { mode: 0o755 })
    first.main.answers.push(first.main.path('mine.js'), first.main.path('mine.js'), node)
    await first.call('enterCheck', QUICK)
    await first.call('chooseProgram', null)
    await first.call('chooseCompiler', null)
    expect(first.states.at(-1)).toMatchObject({
      result: { obstacle: { code: 'bad-compiler', program: 'mine.js' } },
    })
    await first.call('chooseCompiler', null)
    await first.main.services.finish()

    const { main, call, latest } = setUp(first.main.root)
    main.answers.push(main.path('mine.js'))
    await call('enterCheck', QUICK)
    await call('chooseProgram', null)
    await latest().toMatchObject({ ...printed('7'), compilerName: 'node-22' })
    await call('forgetCompiler', null)
    await latest().toMatchObject({ ...printed('8'), compilerName: null })
  },
)

test("a judge's package is saved under a name that the ICPC format allows", async () => {
  const { main, call } = setUp()
  main.answers.push(main.path('week3'))
  await call('savePackage', { problem: 'battle-city', format: 'icpc', seed: 5 })
  expect(main.asked).toEqual(['/battlecity.zip'])
  expect(Object.keys(unzipSync(readFileSync(main.path('week3.zip'))))).toContain('.timelimit')
})

import { createElement } from 'react'
import { expect, test } from 'vitest'
import { isBehindDialog, runCommand, supplyCommands } from './commands'
import { showDialog } from './dialogs'

test('a command goes to the highest priority, whatever the order of supply', () => {
  const heard: string[] = []
  const withdraw = (['screen', 'view', 'app'] as const).map((priority) =>
    supplyCommands(priority, () => ({ zoomIn: () => heard.push(priority) })),
  )
  runCommand('zoomIn')
  withdraw[1]()
  runCommand('zoomIn')
  expect(heard).toEqual(['view', 'screen'])
})

test('behind a dialog, only its own commands and Quit are heard', () => {
  supplyCommands('dialog', () => ({ copy: () => {} }))
  showDialog(createElement('dialog'))
  expect((['copy', 'quit', 'save'] as const).map(isBehindDialog)).toEqual([false, false, true])
})

import { expect, test } from 'vitest'
import { commandFor } from './keys'
import { appliesIn, COMMAND_IDS, COMMANDS, CONTEXTS, type CommandId, type Context } from './table'

test.each(CONTEXTS)('each key has one owner in %s', (context) => {
  const keys = COMMAND_IDS.filter((id) => appliesIn(id, context) && !COMMANDS[id].borrows).flatMap(
    (id) => COMMANDS[id].keys ?? [],
  )
  const letters = keys.map((key) => key.replace('@Key', ''))
  expect(letters.filter((key, index) => letters.indexOf(key) !== index)).toEqual([])
})

test.each<[string, string, string, string, Context, string | undefined]>([
  ['AZERTY drives by place', 'z', 'KeyW', '', 'drive', 'steerUp'],
  ['AZERTY’s own W does not drive', 'w', 'KeyZ', '', 'drive', undefined],
  ['AZERTY undoes by letter', 'z', 'KeyW', 'mod', 'drive', 'undo'],
  ['AZERTY’s top row picks tiles', 'é', 'Digit2', '', 'edit', 'brushSteel'],
  ['an input method drives', 'Process', 'KeyW', '', 'drive', 'steerUp'],
  ['an input method fires', 'Process', 'Space', '', 'drive', 'fire'],
  ['an input method picks tools', 'Process', 'KeyF', '', 'edit', 'toolFill'],
  ['Russian saves by place', 'ы', 'KeyS', 'mod', 'edit', 'save'],
  ['Dvorak saves by letter', 's', 'Semicolon', 'mod', 'edit', 'save'],
  ['on Colemak driving wins over R', 'r', 'KeyS', '', 'drive', 'steerDown'],
  ['Shift makes another shortcut', 'Z', 'KeyZ', 'mod shift', 'edit', 'redo'],
  ['Alt belongs to the menu bar', 'f', 'KeyF', 'alt', 'edit', undefined],
])('%s', (_name, key, code, held, context, id) => {
  const [mod, shift, alt] = ['mod', 'shift', 'alt'].map((name) => held.includes(name))
  expect(commandFor({ key, code, mod, shift, alt }, context)).toBe(id)
})

test.each<[string, Context, CommandId[], CommandId]>([
  ['Escape', 'edit', [], 'back'],
  ['Escape', 'edit', ['leaveFullScreen'], 'leaveFullScreen'],
  ['Escape', 'edit', ['leaveFullScreen', 'deselect'], 'deselect'],
  ['Enter', 'drive', [], 'fire'],
  ['Enter', 'drive', ['next'], 'next'],
  ['Enter', 'playback', ['next'], 'next'],
])('%s in %s, with %j supplied, is %s', (key, context, supplied, id) => {
  const press = { key, code: key, mod: false, shift: false, alt: false }
  expect(commandFor(press, context, (each) => supplied.includes(each))).toBe(id)
})

import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import Markdown from 'react-markdown'
import remarkGfm from 'remark-gfm'
import { expect, test } from 'vitest'
import { LANGUAGES } from '../../../core/text/translate'
import { anchorOf, CONTENTS, fileOf, spotOf, textOf, titleOf } from './pages'

const FILES = LANGUAGES.flatMap((language) => CONTENTS.map((page) => fileOf(page, language)))

test('every page of the contents is there in both languages', () => {
  expect(FILES.filter((file) => !titleOf(file))).toEqual([])
})

test('a link finds its heading, in either language', () => {
  expect(spotOf('#on-a-phone', 'sharing.md')).toEqual({ file: 'sharing.md', anchor: anchorOf('On a phone') })
  expect(spotOf(encodeURI('cli.zh-CN.md#批改'), 'cli.md')).toEqual({
    file: 'cli.zh-CN.md',
    anchor: anchorOf('批改'),
  })
  expect(anchorOf("Ubuntu 24.04 and Chromium's sandbox")).toBe('ubuntu-2404-and-chromiums-sandbox')
  expect(spotOf('../LICENSE', 'cli.md')).toBeNull()
})

test.each(FILES)('every link in %s leads to a page and a heading that exist', (file) => {
  const hrefs = Array.from(textOf(file).matchAll(/\]\((?!pictures\/)(.+?)\)/g), ([, href]) => href)
  const broken = hrefs.filter((href) => {
    const spot = spotOf(href, file)
    if (!spot) return true
    const anchors = Array.from(textOf(spot.file).matchAll(/^##+ (.*)/gm), ([, heading]) => anchorOf(heading))
    return !['', ...anchors].includes(spot.anchor)
  })
  expect(broken).toEqual([])
})

// Markdown does not end bold between a punctuation mark and a letter, as Chinese without spaces easily asks it to.
test.each(FILES)('no bold in %s is left as asterisks', (file) => {
  const html = renderToStaticMarkup(createElement(Markdown, { remarkPlugins: [remarkGfm] }, textOf(file)))
  expect(html.match(/.{0,20}\*\*.{0,20}/g)).toBeNull()
})

import { expect, test } from 'vitest'
import { systemLocale } from './locale'

test.each([
  ['win32', {}, 'zh-CN'],
  ['win32', { LC_ALL: 'C' }, 'C'],
  ['darwin', { LC_CTYPE: 'UTF-8' }, 'zh-Hans-CN'],
  ['darwin', { LANG: 'en_GB.UTF-8' }, 'en_GB.UTF-8'],
  ['linux', { LC_ALL: '', LC_MESSAGES: 'zh_TW', LANG: 'en_US' }, 'zh_TW'],
  ['linux', { LANGUAGE: 'zh_CN:en' }, 'zh_CN:en'],
  ['linux', {}, undefined],
] as const)('a Chinese %s with %j', (platform, env, locale) => {
  const regionalLocale = () => 'zh-CN'
  const appleLanguages = () => '(\n    "zh-Hans-CN",\n    en\n)\n'
  expect(systemLocale({ platform, env, regionalLocale, appleLanguages })).toBe(locale)
})

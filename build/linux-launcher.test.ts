// The launcher's decisions, with scripts standing in for Electron and for the system. e2e/ has the real launch.
import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'

interface Machine {
  namespaces?: boolean
  user?: number
  folder?: string
  mount?: string
  sudo?: boolean
  language?: string
}

/** With an `answer`, it runs in a terminal. */
function launch(machine: Machine, args = '', answer?: string) {
  const { namespaces = false, user = 1000, folder = "o'桌面", mount = 'rw', sudo = true } = machine
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'tankwar-')))
  onTestFinished(() => rmSync(home, { recursive: true }))
  mkdirSync(join(home, folder))
  copyFileSync('build/linux-launcher.sh', join(home, folder, 'app'))
  const scripts = {
    [`${folder}/app.bin`]: 'printf started; printf "<%s>" "$@"',
    unshare: `exit ${namespaces ? 0 : 1}`,
    id: `echo ${user}`,
    findmnt: `echo ${mount}`,
    sudo: `echo "ran $1 $2"; exit ${sudo ? 0 : 1}`,
    // Hides this machine's own AppArmor settings.
    grep: 'case "$*" in *apparmor*) exit 1 ;; esac; PATH=${PATH#*:} exec grep "$@"',
  }
  for (const [name, text] of Object.entries(scripts))
    writeFileSync(join(home, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 })

  const command = `sh app 'my map.tank' ${args}`
  const [program, ...words] =
    answer === undefined ? ['sh', '-c', command] : ['script', '-qec', command, '/dev/null']
  const env = { PATH: `${home}:${process.env.PATH}`, LANG: machine.language ?? 'C' }
  const { status, stdout, stderr } = spawnSync(program, words, {
    cwd: join(home, folder),
    env,
    input: `${answer ?? ''}\n`,
    encoding: 'utf8',
  })
  return { status, said: stderr + stdout, helper: join(home, folder, 'chrome-sandbox') }
}

describe.runIf(process.platform === 'linux')('the Linux launcher', () => {
  test('says nothing where the sandbox works', () => {
    expect(launch({ namespaces: true })).toMatchObject({ status: 0, said: 'started<my map.tank>' })
  })

  test.each([
    ['as root', { user: 0 }, '', undefined],
    ['when told to', {}, '--no-sandbox', undefined],
    ['when that is the answer', {}, '', '2'],
  ])('goes without the sandbox %s, and says so', (_, machine, args, answer) => {
    const { status, said } = launch(machine, args, answer)
    expect([status, said]).toEqual([0, expect.stringMatching(/starting without.*started.*<--no-sandbox>/s)])
  })

  test('without a terminal, prints both ways and starts nothing', () => {
    const { status, said, helper } = launch({})
    expect([status, said]).toEqual([
      2,
      expect.stringMatching(/sudo chown.*npm start -- --no-sandbox\)\.\n$/s),
    ])
    const pasted = `sudo() { echo "$@"; }; ${/sudo chown.*/.exec(said)?.[0]}`
    expect(spawnSync('sh', ['-c', pasted], { encoding: 'utf8' }).stdout).toBe(
      `chown root:root ${helper}\nchmod 4755 ${helper}\n`,
    )
  })

  test('makes the fix when that is the answer, and starts with the sandbox', () => {
    expect(launch({}, '', '1').said).toMatch(/ran chown root:root\s+ran chmod 4755\s+started<my map.tank>$/)
  })

  test.each([
    ['no answer', {}, '', 'Type 1 or 2'],
    ['a refused password', { sudo: false }, '1', 'the fix was not made'],
    ['a path with a space', { folder: '坦克 大战' }, '1', 'a path without spaces'],
    ['a disk without setuid', { mount: 'rw,nosuid' }, '1', 'allows setuid'],
    ['no answer in Chinese', { language: 'zh_CN.UTF-8' }, '', '输入 1 或 2'],
  ])('starts nothing after %s', (_, machine, answer, words) => {
    const { status, said } = launch(machine, '', answer)
    expect([status, said]).toEqual([2, expect.stringContaining(words)])
    expect(said).not.toContain('started<')
  })
})

// Ends a program together with everything that it started.
import { spawnSync, type ChildProcess } from 'node:child_process'
import { readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { join, sep } from 'node:path'

export const IS_WINDOWS = process.platform === 'win32'

function kill(id: number): void {
  try {
    process.kill(id, 'SIGKILL')
  } catch {
    // It has ended already.
  }
}

/** What `read` finds out about each process. Only Linux lists them so, and one may end meanwhile. */
function aboutProcesses<Fact>(read: (id: number) => Fact): [id: number, fact: Fact][] {
  const names = process.platform === 'linux' ? readdirSync('/proc').filter((name) => /^\d+$/.test(name)) : []
  return names.map(Number).flatMap((id): [number, Fact][] => {
    try {
      return [[id, read(id)]]
    } catch {
      return []
    }
  })
}

function descendantsOf(root: number): number[] {
  // The parent comes two fields after the name, which is in brackets and may hold anything.
  const parents = aboutProcesses((id) => {
    const stat = readFileSync(`/proc/${id}/stat`, 'latin1')
    return Number(stat.slice(stat.lastIndexOf(')')).split(' ')[2])
  })
  const family = new Set([root])
  for (const member of family) for (const [id, parent] of parents) if (parent === member) family.add(id)
  return [...family]
}

/** Outside Windows, the child must have been started as the leader of a process group. */
export function endTree(child: ChildProcess): void {
  const { pid } = child
  if (pid === undefined) return
  // Once it has ended, its id may be another's. A group's id is kept for as long as the group has members.
  const isRunning = child.exitCode === null && child.signalCode === null
  if (!IS_WINDOWS) {
    for (const id of [-pid, ...(isRunning ? descendantsOf(pid) : [])]) kill(id)
  } else if (isRunning) {
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe')
    spawnSync(taskkill, ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore', windowsHide: true })
    child.kill()
  }
}

/** A child that left its group and outlived its parent is still known by the private folder that it works in. */
export function endStraysIn(folder: string): void {
  for (const [id, place] of aboutProcesses((each) => readlinkSync(`/proc/${each}/cwd`)))
    if (`${place}${sep}`.startsWith(`${folder}${sep}`)) kill(id)
}

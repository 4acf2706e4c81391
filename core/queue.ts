export type Queue = <Value>(task: () => Value | Promise<Value>) => Promise<Value>

/** Runs tasks one at a time, in the order given. One that fails does not stop the next. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve()
  return (task) => {
    const result = last.then(task)
    last = result.catch(() => {})
    return result
  }
}

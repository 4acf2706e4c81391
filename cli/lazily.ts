/** `run` takes a subcommand's arguments and then its options, and answers with the exit status. */
interface Work<Given extends unknown[]> {
  run: (...given: Given) => number | Promise<number>
}

export function lazily<Given extends unknown[]>(
  load: () => Promise<Work<Given>>,
): (...given: Given) => Promise<void> {
  return async (...given) => {
    const { run } = await load()
    process.exitCode = await run(...given)
  }
}

import { Option, type Command } from 'commander'
import { formatGrid, formatMap, keysInUse } from '../core/formats/write'
import { nameOf, readMap, withMapOptions, type MapOptions } from './input'
import { t, warn } from './terminal'

export function addConvert(program: Command): void {
  withMapOptions(program.command('convert'))
    .description('print any readable map as a clean .tank, or as ROWS COLUMNS and the rows')
    .addOption(new Option('--to <format>', 'the format to print').choices(['tank', 'grid']).default('tank'))
    .action((file: string, options: MapOptions & { to: 'tank' | 'grid' }) => {
      const map = readMap(file, options)
      const lost = options.to === 'grid' ? keysInUse(map) : []
      if (lost.length > 0) warn(`${nameOf(file)}: ${t('cli.lostKeys', { keys: lost.join(', ') })}`)
      process.stdout.write(options.to === 'grid' ? formatGrid(map.draft) : formatMap(map))
    })
}

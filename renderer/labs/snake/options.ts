import { useStore } from 'zustand'
import type { SnakeOptions } from '../../model/snake'
import { useLab } from '../context'

export function useOptions(): [SnakeOptions, (changes: Partial<SnakeOptions>) => void] {
  const { options } = useLab('snake')
  return [useStore(options), (changes) => options.setState(changes)]
}

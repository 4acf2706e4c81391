import { ArrowDown, ArrowUp } from 'lucide-react'
import type { ReactElement } from 'react'

interface Props<Column> {
  column: Column
  order: { column: Column; descending: boolean } | null
  className?: string
  onSort(this: void, order: { column: Column; descending: boolean }): void
  children: string
}

/** A column's heading, which sorts by it, and the other way on a second click. */
export function SortHeading<Column>({
  column,
  order,
  className,
  onSort,
  children,
}: Props<Column>): ReactElement {
  const own = order?.column === column ? order : null
  const Arrow = own?.descending ? ArrowDown : ArrowUp
  return (
    <th
      scope="col"
      className={className}
      aria-sort={own ? (own.descending ? 'descending' : 'ascending') : undefined}
    >
      <button
        className="quiet"
        title={children}
        onClick={() => onSort({ column, descending: own?.descending === false })}
      >
        <span>{children}</span>
        {own && <Arrow />}
      </button>
    </th>
  )
}

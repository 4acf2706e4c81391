import { useId, useRef, useState, type ReactElement, type ReactNode } from 'react'
import type { Size } from '../../core/map/geometry'
import { useT } from '../platform/words'

export function Field({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <label className="field">
      <span>{label}</span>
      {children}
    </label>
  )
}

interface FieldProps<Value> {
  label: string
  value: Value
  onChange(this: void, value: Value): void
}

export function TextField({ label, value, onChange }: FieldProps<string>): ReactElement {
  return (
    <Field label={label}>
      <input type="text" value={value} onChange={(event) => onChange(event.target.value)} />
    </Field>
  )
}

interface NumberProps extends Omit<FieldProps<number>, 'value'> {
  value: number | null
  least: number
  most: number
  /** Lets the field be empty, and says what that means. */
  empty?: { text: string; choose(): void }
}

/** Holds what is typed until it is a whole number in range, and says so meanwhile. */
export function NumberField({ label, value, least, most, empty, onChange }: NumberProps): ReactElement {
  const t = useT()
  const [typed, setTyped] = useState<{ text: string; standsFor: number | null } | null>(null)
  const atFocus = useRef(value)
  const choose = (next: number | null): void => (next === null ? empty?.choose() : onChange(next))
  const wrong = typed?.standsFor === value ? typed : null
  return (
    <div className="field-with-error">
      <Field label={label}>
        <input
          type="number"
          min={least}
          max={most}
          required={!empty}
          placeholder={empty?.text}
          value={wrong?.text ?? value ?? ''}
          onChange={({ target }) => {
            const { valid } = target.validity
            setTyped(valid ? null : { text: target.value, standsFor: atFocus.current })
            // The 100 typed on the way to a refused 1000 must not be left standing.
            const next = !valid ? atFocus.current : target.value === '' ? null : target.valueAsNumber
            if (next !== value) choose(next)
          }}
          onFocus={() => (atFocus.current = value)}
          // In a form the wrong text stays, so that the form refuses to be sent.
          onBlur={({ target }) => target.form || setTyped(null)}
        />
      </Field>
      {wrong && <small role="alert">{t('ui.wholeNumber', { least, most })}</small>}
    </div>
  )
}

export function SizeFields({
  value,
  onChange,
  ...range
}: Omit<FieldProps<Size>, 'label'> & { least: number; most: number }): ReactElement {
  const t = useT()
  return (
    <div className="field-pair">
      {(['width', 'height'] as const).map((side) => (
        <NumberField
          key={side}
          label={t(`ui.${side}`)}
          value={value[side]}
          onChange={(cells) => onChange({ ...value, [side]: cells })}
          {...range}
        />
      ))}
    </div>
  )
}

export function Checkbox({
  label,
  checked,
  onChange,
}: {
  label: string
  checked: boolean
  onChange(this: void, checked: boolean): void
}): ReactElement {
  return (
    <label className="checkbox">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  )
}

interface SegmentedProps<Option> extends FieldProps<Option> {
  options: readonly Option[]
  textOf(this: void, option: Option): string
  /** Shown instead of the text, which then only names the button. */
  iconOf?(this: void, option: Option): ReactNode
  hidesLabel?: boolean
}

export function Segmented<const Option extends string | number>(props: SegmentedProps<Option>): ReactElement {
  const { label, options, value, textOf, iconOf, hidesLabel, onChange } = props
  const labelId = useId()
  return (
    <div className="field">
      <span id={labelId} hidden={hidesLabel}>
        {label}
      </span>
      <div className="segmented" role="group" aria-labelledby={labelId}>
        {options.map((option) => (
          <button
            key={option}
            type="button"
            aria-pressed={option === value}
            aria-label={iconOf && textOf(option)}
            onClick={() => onChange(option)}
          >
            {iconOf ? iconOf(option) : textOf(option)}
          </button>
        ))}
      </div>
    </div>
  )
}

import { Check } from 'lucide-react'
import type { ReactNode } from 'react'

export function CheckList({ items }: { items: readonly string[] }) {
  return (
    <ul className="space-y-2.5">
      {items.map((item) => (
        <li key={item} className="flex gap-3">
          <Check className="mt-0.5 text-accent" />
          {item}
        </li>
      ))}
    </ul>
  )
}

export const StepNumber = ({ children }: { children: ReactNode }) => (
  <span
    aria-hidden="true"
    className="grid size-7 shrink-0 place-items-center rounded-full border border-accent/40 bg-tint text-small font-semibold text-accent"
  >
    {children}
  </span>
)

export function StepList({ steps }: { steps: readonly ReactNode[] }) {
  return (
    <ol className="space-y-3.5">
      {steps.map((step, index) => (
        <li key={index} className="flex gap-3.5">
          <StepNumber>{index + 1}</StepNumber>
          <span className="min-w-0">{step}</span>
        </li>
      ))}
    </ol>
  )
}

export type Fact = [label: string, value: ReactNode]

/** Labels and their values. A fact with no value is left out. */
export function FactList({ facts }: { facts: Fact[] }) {
  return (
    <dl className="divide-y divide-line">
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label} className="grid gap-x-6 py-3 sm:grid-cols-[11rem_1fr]">
            <dt className="text-muted">{label}</dt>
            <dd className="min-w-0 font-medium wrap-anywhere whitespace-pre-line">{value}</dd>
          </div>
        ))}
    </dl>
  )
}

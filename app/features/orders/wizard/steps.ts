export const steps = {
  1: { label: 'Select Plan', title: 'Choose Your Protection Plan' },
  2: { label: 'Your Details', title: 'Your Business Details' },
  3: { label: 'Confirmation', title: 'Almost There!' },
}

export type Step = keyof typeof steps

export const stepNumbers = [1, 2, 3] as const

export const stepPath = (step: Step) => `/start-now?step=${step}`

export const readStep = (param: string | null) =>
  stepNumbers.find((step) => String(step) === param) ?? 1

export const count = (value: number) => value.toLocaleString('en-US')

export const share = (part: number, whole: number) =>
  whole === 0 ? '–' : `${Math.round((100 * part) / whole)}%`

export type Placeholders = Record<string, string | number>

/** Replaces each `{{name}}`, so that a figure is written once. */
export const fillIn = (
  text: string,
  values: Placeholders,
  mistake: (reason: string, offset: number) => Error,
) =>
  text.replace(/\{\{([\w.]+)\}\}/g, (written, name: string, offset: number) => {
    if (Object.hasOwn(values, name)) return String(values[name])
    throw mistake(`${written} is not known. Use one of: ${Object.keys(values).join(', ')}`, offset)
  })

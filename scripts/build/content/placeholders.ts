export type Placeholders = Record<string, string | number>

/** Code is matched too, only so that its braces are passed over. */
const CODE_OR_PLACEHOLDER = /```.*?```|`[^`\n]*`|\{\{ *([^{}\n]*?) *\}\}/gs

/** Replaces each `{{name}}`, so that a figure is written once. */
export const fillIn = (
  text: string,
  values: Placeholders,
  mistake: (reason: string, offset: number) => Error,
) =>
  text.replace(CODE_OR_PLACEHOLDER, (written, name: string | undefined, offset: number) => {
    if (name === undefined) return written
    if (Object.hasOwn(values, name)) return String(values[name])
    const known = Object.keys(values).join(', ')
    throw mistake(`${written} is not known, or not on sale. Use one of: ${known}`, offset)
  })

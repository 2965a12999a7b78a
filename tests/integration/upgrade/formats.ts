/** The rows of a CSV file, so that cells compare alike however they are quoted. */
export function parseCsv(text: string) {
  const rows: string[][] = [[]]
  const cell = /(?:"((?:[^"]|"")*)"|([^",\r\n]*))(,|\r?\n)/gy
  for (const [, quoted, bare, end] of `${text.trimEnd()}\n`.matchAll(cell)) {
    rows.at(-1).push(quoted?.replaceAll('""', '"') ?? bare)
    if (end !== ',') rows.push([])
  }
  return rows.slice(0, -1)
}

/** Each value in a JSON document with its own key, wherever in the document it has moved to. */
export function factsIn(value: unknown, key = ''): string[] {
  if (value === null) return []
  if (Array.isArray(value)) return value.flatMap((item) => factsIn(item, key))
  if (typeof value !== 'object') return [`${key}: ${value}`]
  return Object.entries(value).flatMap(([name, inner]) => factsIn(inner, name))
}

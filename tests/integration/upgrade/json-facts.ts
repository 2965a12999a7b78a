/** Each value in a JSON document with its own key, wherever in the document it has moved to. */
export function factsIn(value: unknown, key = ''): string[] {
  if (value === null) return []
  if (Array.isArray(value)) return value.flatMap((item) => factsIn(item, key))
  if (typeof value !== 'object') return [`${key}: ${value}`]
  return Object.entries(value).flatMap(([name, inner]) => factsIn(inner, name))
}

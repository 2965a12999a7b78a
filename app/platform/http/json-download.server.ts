import { streamDownload } from './download.server'

const isStream = (value: unknown): value is AsyncIterable<unknown> =>
  typeof value === 'object' && value !== null && Symbol.asyncIterator in value

const holdsStream = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && Object.values(value).some(isStream)

/** As `JSON.stringify` indents it. An async iterable is written as an array, an item at a time. */
async function* chunksOf(value: unknown, indent = '', before = ''): AsyncGenerator<string> {
  const inner = `${indent}  `
  if (isStream(value)) {
    let opening = `${before}[`
    for await (const item of value) {
      yield* chunksOf(item, inner, `${opening}\n${inner}`)
      opening = ','
    }
    yield opening === ',' ? `\n${indent}]` : `${opening}]`
  } else if (holdsStream(value)) {
    let text = `${before}{`
    for (const [index, [name, item]] of Object.entries(value).entries()) {
      text += `${index > 0 ? ',' : ''}\n${inner}${JSON.stringify(name)}: `
      if (!isStream(item)) text += indented(item, inner)
      else {
        yield* chunksOf(item, inner, text)
        text = ''
      }
    }
    yield `${text}\n${indent}}`
  } else yield before + indented(value, indent)
}

const indented = (value: unknown, indent: string) =>
  JSON.stringify(value ?? null, null, 2).replaceAll('\n', `\n${indent}`)

export const jsonDownload = (filename: string, value: object) =>
  streamDownload(chunksOf(value), 'application/json', filename)

import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
  visit,
  type Document,
  type YAMLError,
} from 'yaml'
import type * as z from 'zod'
import { ContentError } from './content-error'
import { lineAt, readText } from './read-text'

const QUOTE_IT = 'Put the value in "double quotes"'

const NEEDS_COLON =
  'a colon and a space must follow the name, and the second line of a value must be indented'

/** The parser's own words assume a reader who knows YAML. */
const SYNTAX_HINTS: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'this line is indented with a tab. Use spaces',
  DUPLICATE_KEY: 'this name is given twice',
  BAD_INDENT: 'this line is not indented like its neighbors',
  BLOCK_AS_IMPLICIT_KEY: `a value has a colon in it, or the next line is indented too far. ${QUOTE_IT}`,
  MULTILINE_IMPLICIT_KEY: NEEDS_COLON,
  MISSING_CHAR: `a quote is not closed, or ${NEEDS_COLON}`,
  UNEXPECTED_TOKEN: `this line needs indenting, or its value has a quote or starts with a bracket. ${QUOTE_IT}`,
  BAD_SCALAR_START: `a value cannot start with this character. ${QUOTE_IT}`,
}

/** Text pasted from a web page can have no-break spaces, which look like YAML's own. */
const plainSpaces = (text: string) => text.replaceAll('\u00A0', ' ')

const KINDS: Record<string, string> = {
  string: 'text. If it has a colon in it, put it in "double quotes"',
  array: 'a list, with a dash before each item',
  object: 'a group of names and values',
}

const describe: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined || issue.input === null) return 'is missing'
  const unit = 'origin' in issue && issue.origin === 'string' ? ' characters' : ''
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${KINDS[issue.expected] ?? issue.expected}`
    case 'invalid_value':
      return `must be one of: ${issue.values.join(', ')}`
    case 'unrecognized_keys':
      return 'is not a name that this file knows. Check its spelling and its indentation'
    case 'too_small':
      return 'is empty'
    case 'too_big':
      return `must be at most ${issue.maximum}${unit}`
  }
}

/** Where the value at `path` is written or, if it is absent, the nearest thing that holds it. */
function offsetOf(document: Document, path: PropertyKey[]) {
  let node: unknown = document.contents
  let offset = 0
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined
    node = isSeq(node) ? node.items[Number(key)] : pair?.value
    const written = pair?.key ?? node
    if (!isNode(written)) break
    offset = written.range?.[0] ?? offset
  }
  return offset
}

/**
 * Parses and checks YAML that starts at `firstLine` of `file`. `mistakeAt` makes the error for a
 * value that fails a later check.
 */
export function parseYaml<Value>(
  file: string,
  text: string,
  schema: z.ZodType<Value>,
  firstLine = 1,
) {
  const mistake = (offset: number, reason: string) =>
    new ContentError(file, lineAt(text, offset) + firstLine - 1, reason)

  // Every value is read as text, so that 0123 keeps its zero and 1.500 is not one and a half.
  const document = parseDocument(plainSpaces(text), { schema: 'failsafe', prettyErrors: false })
  const [error] = [...document.errors, ...document.warnings]
  if (error) throw mistake(error.pos[0], SYNTAX_HINTS[error.code] ?? error.message)
  visit(document, {
    Scalar(place, { type, value, range }) {
      // As in `12 Main St #400`, which would lose its number in silence.
      const restOfLine = text.slice(range?.[1]).split('\n', 1)[0]
      if (place !== 'key' && type === 'PLAIN' && value && restOfLine?.includes('#')) {
        throw mistake(
          range?.[0] ?? 0,
          `a # starts a comment. ${QUOTE_IT}, or give a comment its own line`,
        )
      }
    },
    Alias(_key, { range }) {
      throw mistake(range?.[0] ?? 0, `a value cannot start with a *. ${QUOTE_IT}`)
    },
  })

  const mistakeAt = (path: PropertyKey[], reason: string) => {
    const name = path.findLast((key) => typeof key === 'string')
    return mistake(offsetOf(document, path), `${name ?? 'the file'} ${reason}`)
  }
  if (!document.contents) throw mistake(0, 'this file is empty')
  const result = schema.safeParse(document.toJS(), { error: describe })
  if (result.success) return { value: result.data, mistakeAt }

  // A misspelled name also makes the right one missing, and the misspelling is the cause.
  const { issues } = result.error
  const misspelled = issues.find((issue) => issue.code === 'unrecognized_keys')
  const issue = misspelled ?? issues[0]
  const path = [...(issue?.path ?? []), ...(misspelled?.keys.slice(0, 1) ?? [])]
  const written = document.getIn(path, true)
  if (!misspelled && isScalar(written) && written.value === '') {
    throw mistakeAt(
      path,
      `is missing${written.comment ? `: a # starts a comment. ${QUOTE_IT}` : ''}`,
    )
  }
  throw mistakeAt(path, issue?.message ?? 'is not valid')
}

export const readYaml = <Value>(file: string, schema: z.ZodType<Value>) =>
  parseYaml(file, readText(file), schema)

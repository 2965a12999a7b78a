import { parseEnv } from 'node:util'
import { OperatorError } from '../logging/operator-error'
import { once } from '../once'
import { settingsSchema, type Settings } from './schema'

const QUOTES_AND_COMMENT = /^\s*(""|'')?\s*((?<!\S)#(\s.*)?)?\s*$/

/** `docker run --env-file` and Compose's raw format pass on a value's quotes and its comment. */
function readSetting(name: string, written: string) {
  const { value = '' }: NodeJS.Dict<string> = parseEnv(`value=${written}`)
  // Node ends a value at any `#` or closing quote, and a secret must not be cut short in silence.
  if (QUOTES_AND_COMMENT.test(written.replace(value, ''))) return value.trim()
  throw new OperatorError(
    `Bad setting: ${name} would be cut short at a # or a quote. Put single quotes around the whole value, or double quotes if it holds an apostrophe, and a space on both sides of a comment's #.`,
  )
}

export function parseSettings(environment: NodeJS.ProcessEnv): Settings {
  // Compose files and .env files write an unset value as an empty one.
  const given = Object.keys(settingsSchema.in.shape)
    .map((name) => [name, readSetting(name, environment[name] ?? '')])
    .filter(([, value]) => value)
  const result = settingsSchema.safeParse(Object.fromEntries(given))
  if (result.success) return result.data
  const [issue] = result.error.issues
  throw new OperatorError(`Bad setting: ${String(issue?.path[0])} ${issue?.message}.`)
}

export const settings = once(() => parseSettings(process.env))

export const absoluteUrl = (path: string) => `${settings().APP_URL}${path}`

export const isHttps = () => settings().APP_URL.startsWith('https:')

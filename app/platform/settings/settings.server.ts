import { OperatorError } from '../logging/operator-error'
import { once } from '../once'
import { readSetting } from './env-file.server'
import { settingsSchema, type Settings } from './schema'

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

import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'

const expectations = z.array(
  z.strictObject({ check: z.string(), evidence: z.string().min(1), why: z.string().min(1) }),
)

export type Expected = z.infer<typeof expectations>
export type SitePlan = ReturnType<typeof readFolder>['sites'][number]

function slugsIn(path: string) {
  if (!existsSync(path)) return []
  const entries = readdirSync(path, { withFileTypes: true })
  return entries.filter((entry) => !entry.isFile()).map(({ name }) => name)
}

function readJson<T>(path: string, schema: z.ZodType<T>, fallback: unknown) {
  const result = schema.safeParse(
    existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : fallback,
  )
  if (!result.success) throw new Error(`${path}:\n${z.prettifyError(result.error)}`)
  return result.data
}

/** What a calibration folder asks for. `only` names the sites that are wanted. */
export function readFolder(path: string, only?: string[]) {
  const [plugins, themes] = [slugsIn(join(path, 'plugins')), slugsIn(join(path, 'themes'))]
  if (plugins.length + themes.length === 0) throw new Error(`${path} has no plugins/ or themes/.`)
  const plan = z.strictObject({
    https: z.boolean().default(false),
    plugins: z.array(z.enum(plugins)).default([]),
    themes: z.array(z.enum(themes)).default([]),
  })
  const plans = readJson(join(path, 'sites.json'), z.record(z.string().regex(/^[\w-]+$/), plan), {
    site: { https: true, plugins, themes },
  })
  const sites = (only ?? Object.keys(plans)).map((name) => {
    const site = plans[name]
    if (!site) throw new Error(`No site is named ${name}. Try ${Object.keys(plans).join(', ')}.`)
    return { name, ...site }
  })
  return { path, sites, expected: readJson(join(path, 'expected.json'), expectations, []) }
}

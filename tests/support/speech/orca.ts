import { copyFile, mkdtemp, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import type { Desktop } from '../../../dev/speech/desktop'

type OrcaEvent = { said?: string; reading?: true; stopped?: true; idle?: true }

export type Utterance = {
  text: string
  /** Part of Orca's reading of a new page, as opposed to an announcement. */
  isReading: boolean
  /** Orca silenced it for something else before a listener could have heard it. */
  isCutOff: boolean
}

// Everything else is Orca's default. Echoed keys would only fill the transcript.
const SETTINGS = { speechServerFactory: 'transcriber', enableKeyEcho: false, enableBraille: false }

/** Starts Orca with transcriber.py as its voice. Orca allows one of itself for each user. */
export async function startOrca(desktop: Desktop) {
  const prefs = await mkdtemp(join(desktop.home, 'orca-'))
  await copyFile(new URL('transcriber.py', import.meta.url), join(prefs, 'transcriber.py'))
  const profiles = { default: { profile: ['Default', 'default'], ...SETTINGS } }
  const conf = { general: SETTINGS, profiles, pronunciations: {}, keybindings: {} }
  await writeFile(join(prefs, 'user-settings.conf'), JSON.stringify(conf))

  const debug = process.env.ORCA_DEBUG_FILE ? ['--debug-file', process.env.ORCA_DEBUG_FILE] : []
  const child = desktop.run('orca', ['--user-prefs', prefs, ...debug], 'pipe')
  const state = { process: child, spoken: [] as Utterance[], idleTicks: 0 }

  await new Promise<void>((started, failed) => {
    const complaints: string[] = []
    child.once('error', failed)
    child.once('close', () => failed(new Error(`Orca stopped: ${complaints.join(' ')}`)))
    if (!child.stdout) return
    createInterface(child.stdout).on('line', (line) => {
      if (!line.startsWith('{')) return void complaints.push(line)
      const { said, reading, stopped, idle }: OrcaEvent = JSON.parse(line)
      if (idle) {
        state.idleTicks += 1
        return started()
      }
      if (stopped) for (const utterance of state.spoken) utterance.isCutOff = true
      const text = said?.replace(/\s+/g, ' ').trim()
      if (!text) return
      state.idleTicks = 0
      state.spoken.push({ text, isReading: Boolean(reading), isCutOff: false })
    })
  })
  return state
}

export type Orca = Awaited<ReturnType<typeof startOrca>>

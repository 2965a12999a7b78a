import { startStandIns } from '../dev/stand-ins'
import { freePort, listenOnLoopback } from '../dev/stand-ins/loopback'
import { startStaffLink } from './local-staff-link'

async function usualPortIfFree() {
  const probe = await listenOnLoopback(() => {}, 3000).catch(() => null)
  await probe?.close()
  return probe?.port ?? freePort()
}

/** Starts the stand-ins, and gives the environment of a local site that uses them. */
export async function startLocalServices(dataDir: string) {
  const port = Number(process.env.PORT) || (await usualPortIfFree())
  const url = `http://127.0.0.1:${port}`
  const standIns = await startStandIns(url)
  const env = {
    DATA_DIR: dataDir,
    ...process.env,
    ...standIns.settings,
    ...standIns.slack.settings,
    CONTACT_EMAIL: process.env.CONTACT_EMAIL ?? standIns.settings.CONTACT_EMAIL,
    HOST: '127.0.0.1',
    PORT: String(port),
  }
  const links = {
    Site: url,
    'Back office': await startStaffLink(env),
    Inbox: standIns.postmark.url,
    Chat: standIns.slack.url,
    Polar: standIns.polar.url,
  }
  const lines = Object.entries(links).map(([name, link]) => `${`${name}:`.padEnd(13)}${link}`)
  return {
    env,
    postmark: standIns.postmark,
    staffLink: links['Back office'],
    announce: (more?: string) => console.log(`\n${lines.join('\n')}\n${more ? `\n${more}\n` : ''}`),
  }
}

export type LocalServices = Awaited<ReturnType<typeof startLocalServices>>

import { Gauge, type Registry } from 'prom-client'
import { listBackups } from '../backup/folder.server'
import { log } from '../logging/log.server'
import { countHeldByBudget, countMail, secondsWaited } from '../mail/backlog.server'
import { freeBytes } from '../storage/disk.server'
import { SECOND } from '../time'

const gauges: [name: string, help: string, read: () => Promise<number>][] = [
  ['mail_waiting', 'Mail in the outbox that is still to be sent', () => countMail('waiting')],
  ['mail_failed', 'Mail that was refused for good', () => countMail('failed')],
  ['mail_held_by_budget', 'Mail that waits for staff because a budget ran out', countHeldByBudget],
  [
    'mail_oldest_waiting_seconds',
    'Age of the oldest waiting mail; 0 when none waits',
    () => secondsWaited('email'),
  ],
  [
    'webhook_waiting',
    'Notifications that are still to be posted to the webhook',
    () => countMail('waiting', 'webhook'),
  ],
  [
    'webhook_oldest_waiting_seconds',
    'Age of the oldest of those; 0 when none waits',
    () => secondsWaited('webhook'),
  ],
  [
    'backup_last_timestamp_seconds',
    'When the newest backup was taken; 0 when there is none',
    async () => ((await listBackups())[0]?.takenAt ?? 0) / SECOND,
  ],
  ['data_free_bytes', 'Free space on the disk of DATA_DIR', freeBytes],
]

/** Read at each scrape. One that cannot be read is NaN, so that the others still arrive. */
export function addStateGauges(registry: Registry) {
  for (const [name, help, read] of gauges) {
    new Gauge({
      name: `rampart_${name}`,
      help,
      registers: [registry],
      async collect() {
        try {
          this.set(await read())
        } catch (error) {
          log().error({ metric: name, error }, 'A metric could not be read')
          this.set(NaN)
        }
      },
    })
  }
}

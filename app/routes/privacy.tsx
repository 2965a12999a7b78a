import { useLoaderData } from '@remix-run/react'
import { PrivacyPage } from '~/features/legal/privacy/privacy-page'
import { settings } from '~/platform/settings/settings.server'
import { pageMeta } from '~/ui/head/page-meta'

export const meta = pageMeta({
  title: 'Privacy Policy',
  description:
    'What this site and its audit plugin store and send, who else receives it, how long it is kept and how to have it erased.',
})

export function loader() {
  const { BACKUP_EVERY_HOURS, BACKUP_KEEP_DAYS } = settings()
  return { backups: { everyHours: BACKUP_EVERY_HOURS, keepDays: BACKUP_KEEP_DAYS } }
}

export default function Privacy() {
  return <PrivacyPage {...useLoaderData<typeof loader>()} />
}

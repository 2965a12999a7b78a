import { absoluteUrl } from '../../settings/settings.server'
import type { Message } from '../message'

/** What is stored. `text` is made from it at each attempt. */
export type WebhookEvent = {
  type: string
  timestamp: string
  data: {
    title: string
    url: string
    leadId: string | null
    facts: { label: string; value: string }[]
  }
}

/** Always a page behind the staff's sign-in: a mail's button may hold a token, and a chat is shared. */
function backOfficeUrl({ blocks }: Message, leadId?: string) {
  const home = absoluteUrl('/admin')
  const urls = blocks.flatMap((block) =>
    typeof block === 'object' && 'button' in block ? block.url : [],
  )
  return urls.find((url) => url.startsWith(home)) ?? (leadId ? `${home}/leads/${leadId}` : home)
}

const factsOf = ({ blocks }: Message) =>
  blocks
    .flatMap((block) => (typeof block === 'object' && 'facts' in block ? block.facts : []))
    .flatMap(([label, value]) => (value ? { label, value } : []))

export const eventOf = (message: Message, leadId?: string): WebhookEvent => ({
  type: `notification.${message.kind.replace(/^owner-/, '').replace(/\W/g, '_')}`,
  timestamp: new Date().toISOString(),
  data: {
    title: message.heading,
    url: backOfficeUrl(message, leadId),
    leadId: leadId ?? null,
    facts: factsOf(message),
  },
})

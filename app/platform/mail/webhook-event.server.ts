import { absoluteUrl } from '../settings/settings.server'
import type { Message } from './message'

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

/** What is stored. `text` is made from it at each attempt. */
export const eventOf = (message: Message, leadId?: string) => ({
  type: `notification.${message.kind.replace(/^owner-/, '').replace(/\W/g, '_')}`,
  timestamp: new Date().toISOString(),
  data: {
    title: message.heading ?? message.subject,
    url: backOfficeUrl(message, leadId),
    leadId: leadId ?? null,
    facts: factsOf(message),
  },
})

export type WebhookEvent = ReturnType<typeof eventOf>

// Slack splits a message of over 4,000 characters.
const FACTS_LENGTH = 3000
const VALUE_LENGTH = 200

const substitutes: Record<string, string> = {
  '&': '&amp;',
  // Not entities, which a receiver may decode before it looks for mentions.
  '<': '‹',
  '>': '›',
  '[': '(',
  ']': ')',
  '@': '(at)',
  '`': '’',
  '*': '∗',
  '\\': '∖',
}

/** What makes a domain, a scheme or a channel's name. A price's cents and a time are let through. */
const JOINS = /[.。](?![\s.]|$|\d\d?(?![\w.]))|(?<!\d):(?=\S)|:(?=[^\s\d])|[#~](?=\S)/gu

const PHONE_DIGIT = /\d(?=(?:[\s().-]*\d){6})/g
const WORD_JOINER = '\u2060'

function oneShortLine(text: string) {
  const characters = [...text.normalize('NFKC').replace(/\s+/g, ' ').replace(/\p{C}/gu, '').trim()]
  const rest = characters.length > VALUE_LENGTH ? '…' : ''
  return characters.slice(0, VALUE_LENGTH).join('') + rest
}

/** Readable, but never a mention or a link: `pat@example.com` becomes `pat(at)example(.)com`. */
export const defang = (text: string) =>
  oneShortLine(text)
    .replace(/https?:\/\//gi, '')
    .replace(JOINS, '($&)')
    .replace(/[&<>[\]@`*\\]/g, (character) => substitutes[character] ?? '')
    .replace(PHONE_DIGIT, `$&${WORD_JOINER}`)

/** In Slack's markup. A title or a label can hold a site's host, so only the URL is trusted. */
export function chatText({ title, facts, url }: WebhookEvent['data']) {
  const lines = facts.map(({ label, value }) => `${defang(label)}: ${defang(value)}`)
  let length = 0
  const shown = lines.filter((line) => (length += line.length + 1) <= FACTS_LENGTH)
  return [
    `*${defang(title)}*`,
    ...shown,
    ...(shown.length < lines.length ? [`And ${lines.length - shown.length} more`] : []),
    `<${url.replaceAll('&', '&amp;')}|Open in the back office>`,
  ].join('\n')
}

import brand from '~/generated/brand'
import { legalDetails } from '../firm'

export type MailBlock =
  | string
  | { button: string; url: string }
  | { text: string; link: string; url: string }
  | { steps: string[] }
  | { facts: [label: string, value: string | null][] }

/** A mail as its author writes it. Both the HTML and the text part are made from this. */
export type Message = {
  /** Names the message in the mail log, such as `audit-confirmation`. */
  kind: string
  /** Stored and shown to staff as it is, so it holds no token, and nothing typed but a site's host. */
  subject: string
  /** The subject, unless it is given. */
  heading?: string
  blocks: MailBlock[]
  replyTo?: string
  /** Someone is waiting for it in order to use their account, so it goes before all other mail. */
  isAccountMail?: boolean
  /** How long its link works, in milliseconds. After that the mail is dropped. */
  linkLifetime?: number
}

/** What is stored of a mail, encrypted. */
export type MailBody = { html: string; text: string; replyTo?: string }

type Site = { name: string; url: string }

// Plain strings, because every submission renders two mails and React takes longer over them.

const { raised, surface, ink, muted, accent, 'on-accent': onAccent } = brand.mailColors

// Mail clients drop style sheets, so every style is inline.
const styles = {
  body: `margin:0;padding:32px 16px;background:${raised};color:${ink};font:16px/1.6 system-ui, Segoe UI, Arial, sans-serif;overflow-wrap:anywhere`,
  column: 'max-width:560px;margin:0 auto',
  brand: `margin:0 0 16px;font-size:20px;font-weight:700;color:${accent}`,
  card: `padding:32px 28px 16px;background:${surface};border-radius:12px`,
  heading: 'margin:0 0 16px;font-size:24px;line-height:1.25',
  button: `display:inline-block;padding:12px 22px;background:${accent};color:${onAccent};border-radius:8px;font-weight:600;text-decoration:none`,
  label: `min-width:6em;padding:6px 16px 6px 0;text-align:left;vertical-align:top;color:${muted}`,
  value: 'padding:6px 0;white-space:pre-wrap',
  footer: `font-size:14px;color:${muted}`,
}

const entities: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#x27;',
}

const escape = (text: string) => text.replace(/[&<>"']/g, (character) => entities[character] ?? '')

const link = (text: string, url: string, style: string) =>
  `<a href="${escape(url)}" style="${style}">${escape(text)}</a>`

const factRow = ([label, value]: [string, string | null]) =>
  value
    ? `<tr><th scope="row" style="${styles.label}">${escape(label)}</th><td style="${styles.value}">${escape(value)}</td></tr>`
    : ''

function blockHtml(block: MailBlock) {
  if (typeof block === 'string') return `<p>${escape(block)}</p>`
  if ('button' in block) return `<p>${link(block.button, block.url, styles.button)}</p>`
  if ('link' in block) {
    return `<p style="${styles.footer}">${escape(block.text)} ${link(block.link, block.url, styles.footer)}</p>`
  }
  if ('steps' in block)
    return `<ol>${block.steps.map((step) => `<li>${escape(step)}</li>`).join('')}</ol>`
  return `<table><tbody>${block.facts.map(factRow).join('')}</tbody></table>`
}

/** Every value that is not one of our styles must pass through `escape`. */
const renderHtml = (message: Message, site: Site) =>
  [
    '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"/>',
    '<meta name="viewport" content="width=device-width, initial-scale=1"/>',
    `<title>${escape(message.subject)}</title></head>`,
    `<body style="${styles.body}"><div style="${styles.column}">`,
    `<p style="${styles.brand}">${escape(site.name)}</p>`,
    `<div style="${styles.card}"><h1 style="${styles.heading}">${escape(message.heading ?? message.subject)}</h1>`,
    ...message.blocks.map(blockHtml),
    `</div><p style="${styles.footer}">${link(new URL(site.url).host, site.url, styles.footer)}</p>`,
    ...legalDetails.map((detail) => `<p style="${styles.footer}">${escape(detail)}</p>`),
    '</div></body></html>',
  ].join('')

function blockText(block: MailBlock) {
  if (typeof block === 'string') return block
  if ('button' in block) return `${block.button}:\n${block.url}`
  if ('link' in block) return `${block.text}\n${block.link}:\n${block.url}`
  if ('steps' in block) return block.steps.map((step, i) => `${i + 1}. ${step}`).join('\n')
  return block.facts
    .flatMap(([label, value]) => (value ? `${label}: ${value.replace(/\n/g, '\n  ')}` : []))
    .join('\n')
}

const renderText = (message: Message, site: Site) =>
  [
    message.heading ?? message.subject,
    ...message.blocks.map(blockText),
    `${[site.name, ...legalDetails, site.url].join('\n')}\n`,
  ].join('\n\n')

export const renderMail = (message: Message, site: Site): MailBody => ({
  html: renderHtml(message, site),
  text: renderText(message, site),
  replyTo: message.replyTo,
})

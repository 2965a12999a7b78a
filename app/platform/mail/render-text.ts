import { legalDetails } from '../firm'
import type { MailBlock, Message } from './message'

function blockText(block: MailBlock) {
  if (typeof block === 'string') return block
  if ('button' in block) return `${block.button}:\n${block.url}`
  if ('link' in block) return `${block.text}\n${block.link}:\n${block.url}`
  if ('steps' in block) return block.steps.map((step, i) => `${i + 1}. ${step}`).join('\n')
  return block.facts
    .flatMap(([label, value]) => (value ? `${label}: ${value.replace(/\n/g, '\n  ')}` : []))
    .join('\n')
}

export const renderText = (message: Message, site: { name: string; url: string }) =>
  [
    message.heading,
    ...message.blocks.map(blockText),
    `${[site.name, ...legalDetails, site.url].join('\n')}\n`,
  ].join('\n\n')

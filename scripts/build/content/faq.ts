import * as z from 'zod'
import { line } from './fields'
import { fillIn, type Placeholders } from './placeholders'
import { readYaml } from './read-yaml'

const schema = z.array(z.strictObject({ question: line(200), answer: line(2000) })).min(1)

export function readFaq(file: string, placeholders: Placeholders) {
  const { value: entries, mistakeAt } = readYaml(file, schema)
  return entries.map((entry, index) => {
    if (entries.findIndex(({ question }) => question === entry.question) < index) {
      throw mistakeAt([index, 'question'], 'is asked twice')
    }
    const filled = (key: keyof typeof entry) =>
      fillIn(entry[key], placeholders, (reason) => mistakeAt([index, key], `is wrong: ${reason}`))
    return { question: filled('question'), answer: filled('answer') }
  })
}

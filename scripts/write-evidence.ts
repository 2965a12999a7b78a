import { writeFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'
import type { AuditEvidence, SpeechEvidence } from '../app/content/evidence/types'

/** Formatted, so that it can be committed as it is. */
export async function writeEvidence(file: string, evidence: AuditEvidence | SpeechEvidence) {
  const style = { ...(await resolveConfig(file)), filepath: file }
  writeFileSync(file, await format(JSON.stringify(evidence), style))
  console.log(`The evidence is in ${file}.`)
}

import { formatDate } from '~/platform/time'
import type { Changes as ChangeLists, Score } from '../report'
import { FindingLinks } from './finding-links'
import { Part } from './part'

const describe = (score: Score | null) => (score ? `${score.letter} (${score.points})` : 'none')

const NOTES: Record<string, string> = {
  'First seen': 'The last scan could not check these, so they may have been there already.',
  'Could not be checked again': 'This scan did not test these in the same way, so they may remain.',
}

export function Changes({ changes, score }: { changes: ChangeLists; score: Score | null }) {
  const lists = [
    { name: 'Fixed', findings: changes.fixed, state: 'fixed' },
    { name: 'New', findings: changes.new, state: 'open' },
    { name: 'First seen', findings: changes.firstSeen, state: 'open' },
    { name: 'Still open, with new evidence', findings: changes.changed, state: 'open' },
    { name: 'Could not be checked again', findings: changes.notRechecked, state: 'unseen' },
  ] as const
  // "Fixed" and "New" are shown even when they are empty.
  const shown = lists.filter(({ findings }, index) => index < 2 || findings.length > 0)

  return (
    <Part
      id="changes"
      lede={`On ${formatDate(changes.since)} the grade was ${describe(changes.previousScore)}. Now it is ${describe(score)}.`}
    >
      <div className="card divide-y divide-line py-0 print:border-0 print:px-0">
        {shown.map(({ name, findings, state }) => (
          <div key={name} className="space-y-2 py-5 print:space-y-0 print:py-1.5">
            <h3 className="break-after-avoid text-subheading">
              {name}: {findings.length}
            </h3>
            {NOTES[name] && <p className="text-small text-muted">{NOTES[name]}</p>}
            {findings.length > 0 && <FindingLinks findings={findings} state={state} />}
          </div>
        ))}
      </div>
    </Part>
  )
}

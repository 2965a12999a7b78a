import type { Finding } from '../report'
import { FoldedList } from './fold'

const SHOWN = 4

const IS_PATH = /^\S*[./_]\S*$/

export const Fact = ({ text }: { text: string }) =>
  IS_PATH.test(text) ? (
    <code className="rounded bg-raised box-decoration-clone px-1.5 py-0.5 font-mono text-small print:p-0">
      {text}
    </code>
  ) : (
    text
  )

/** Left out of print, since they are for pasting into a browser's console. */
export const Selectors = ({ selectors }: { selectors: string[] }) =>
  selectors.map((selector, index) => (
    <code key={index} className="mt-1 block font-mono text-small text-muted print:hidden">
      {selector}
    </code>
  ))

/** On paper the items of a list run on, with a mark between them. */
export const RUN_ON = 'print:*:inline print:*:not-last:after:content-["_·_"]'

export function Evidence({ evidence, omitted }: Finding) {
  const items = evidence.map((item, index) => {
    const [fact = '', ...selectors] = item.split('\n')
    return (
      <li key={index}>
        <Fact text={fact} />
        <Selectors selectors={selectors} />
      </li>
    )
  })
  return (
    <>
      <FoldedList items={items} shown={SHOWN} noun="items" className={`space-y-1 ${RUN_ON}`} />
      {omitted > 0 && (
        <p className="text-small text-muted">
          and {omitted.toLocaleString('en-US')} more, which the scan counted but did not list
        </p>
      )}
    </>
  )
}

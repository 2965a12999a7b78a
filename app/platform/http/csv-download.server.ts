import { stringify } from 'csv-stringify/sync'
import { streamDownload } from './download.server'

/** A string never runs as a formula, and stays text where it looks like a number. */
export type Cell = string | null | { verbatim: string }

/** For our own numbers and times, which a spreadsheet should convert. Never for typed text. */
export const verbatim = (value: string | null): Cell =>
  value === null ? null : { verbatim: value }

/** A spreadsheet would change `007`, `6.10`, `10/12`, `3pm` or `50%`, even in quotes. Not `2.6.0`. */
const NUMBER_LIKE = /^((?!\d+\.\d+\.(?!\d{4}$)\d)[$€£(.]*\d[\d .,:/)%€+e-]*([ap]m)?|true|false)$/i
/** And `March 3`, `3-Mar` or `May 2027`. */
const DATE_LIKE =
  /^(?=.*\d)[\d -]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(r?uary|ch|il|e|y|ust|t|tember|ober|ember)?[\d ,:-]*(st|nd|rd|th|[ap]m)?$/i

export const csvRows = (rows: Cell[][]) =>
  stringify(rows, {
    record_delimiter: 'windows',
    quoted_string: true,
    escape_formulas: true,
    cast: {
      string: (text) => (NUMBER_LIKE.test(text) || DATE_LIKE.test(text) ? `'${text}` : text),
      object: (cell) => ({ value: String(cell.verbatim), quoted: true, escape_formulas: false }),
    },
  })

async function* chunksOf(headings: string[], batches: AsyncIterable<Cell[][]>) {
  // Without the byte order mark, Excel reads the system's code page and breaks every accent.
  yield `\ufeff${csvRows([headings])}`
  for await (const batch of batches) yield csvRows(batch)
}

export const csvDownload = (
  filename: string,
  headings: string[],
  batches: AsyncIterable<Cell[][]>,
) => streamDownload(chunksOf(headings, batches), 'text/csv', filename)

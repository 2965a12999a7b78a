import fc from 'fast-check'
import type { Pair } from '../page-forms'

const EDGE_CASES = [
  ...[
    '',
    ' ',
    '\0',
    'a\0b',
    '\r\nBcc: pat@example.com',
    '\u202e',
    '\ufeff',
    '\ud800',
    '李明',
    '👩‍👩‍👧',
  ],
  ...['-1', '0', '1.5', '1e309', '9'.repeat(30), 'NaN', 'null', 'true', 'on', '[]', '{}'],
  ...['__proto__', 'constructor', 'toString', "'", '"', '%', '%_\\', '*', '=1+1', '<b>Pat</b>'],
  ...[
    '//example.com',
    '/\\example.com',
    '/\n',
    '/李',
    'http://',
    'http://[',
    '../..',
    '2026-02-30',
  ],
  ...[
    'a@b',
    'pat@bücher.example',
    `${'a'.repeat(250)}@example.com`,
    'x'.repeat(5001),
    '李'.repeat(120),
  ],
]

const oddText = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...EDGE_CASES) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 40 }) },
)

const BAD_BYTES = ['%', '%zz', '%ff%fe', '%c0%80', '%ed%a0%80', '%00', '%u1234', '&&==']

/** Most fields stay as they were, so that the odd one gets past validation of the rest. */
function mutatedFields(fields: Pair[], otherNames: string[]) {
  const name = fc.constantFrom('unknown', ...fields.map(([known]) => known), ...otherNames)
  const mutation = fc.constantFrom('set', 'set', 'set', 'drop', 'repeat', '[0]', '.__proto__')
  return fc.array(fc.tuple(name, mutation, oddText), { maxLength: 3 }).map((changes) =>
    changes.reduce((pairs, [name, how, value]): Pair[] => {
      const rest = pairs.filter(([other]) => other !== name)
      if (how === 'drop') return rest
      if (how === 'repeat') return [[name, value], ...pairs]
      return [...rest, [how === 'set' ? name : name + how, value]]
    }, fields),
  )
}

const FORM = 'application/x-www-form-urlencoded'
const MULTIPART = 'multipart/form-data; boundary=cut'

export const urlEncoded = (pairs: Pair[]) => new URLSearchParams(pairs).toString()

const multipart = (pairs: Pair[], extra = '') =>
  pairs
    .map(
      ([name, value]) =>
        `--cut\r\nContent-Disposition: form-data; name="${name}"${extra}\r\n\r\n${value}\r\n`,
    )
    .join('') + '--cut--\r\n'

type Encoding = (pairs: Pair[], bad: string) => [type: string, body: string]

const validEncoding: Encoding = (pairs) => [FORM, urlEncoded(pairs)]

const oddEncodings: Encoding[] = [
  (pairs, bad) => [FORM, urlEncoded(pairs).replace('=', `=${bad}`)],
  (pairs, bad) => [`${FORM}; charset=utf-16`, urlEncoded(pairs) + bad],
  (pairs) => [MULTIPART, multipart(pairs)],
  (pairs) => [MULTIPART, multipart(pairs, '; filename="a.json"')],
  (pairs) => [MULTIPART, multipart(pairs).slice(0, -20)],
  (pairs) => ['multipart/form-data', multipart(pairs)],
  (pairs) => ['application/json', JSON.stringify(Object.fromEntries(pairs))],
  (_pairs, bad) => ['application/json', bad.length % 2 ? 'null' : '{"a":'],
  (pairs) => ['text/plain', urlEncoded(pairs)],
  () => ['', ''],
]

const mostly = <Value>(usual: Value, odd: fc.Arbitrary<Value>) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(usual) }, { weight: 1, arbitrary: odd })

// The last three are base64 of null, [] and {"theme":1}, which is how Remix stores a cookie.
const BROKEN_COOKIES = [
  '',
  '%',
  '%ff',
  '"',
  'a.b',
  'é',
  'x'.repeat(3000),
  'bnVsbA==',
  'W10=',
  'eyJ0aGVtZSI6MX0=',
]

type Names = { cookies: string[]; parameters: string[] }

/** One odd way to send a form. */
export function oddRequest(fields: Pair[], otherNames: string[], names: Names) {
  const badBytes = fc.constantFrom(...BAD_BYTES)
  const parameter = fc.tuple(fc.constantFrom('_data', 'index', ...names.parameters), oddText)
  return fc.noBias(
    fc.record({
      pairs: mutatedFields(fields, otherNames),
      encode: mostly(validEncoding, fc.constantFrom(...oddEncodings)),
      badBytes,
      query: mostly(
        '',
        fc.oneof(
          badBytes,
          parameter.map((pair) => urlEncoded([pair])),
        ),
      ),
      brokenCookie: mostly<Pair | null>(
        null,
        fc.tuple(fc.constantFrom(...names.cookies), fc.constantFrom(...BROKEN_COOKIES)),
      ),
      /** As a hydrated page posts, for JSON instead of a page. */
      byScript: mostly(false, fc.constant(true)),
    }),
  )
}

export type OddRequest = ReturnType<typeof oddRequest> extends fc.Arbitrary<infer One> ? One : never

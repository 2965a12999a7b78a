// What people upload in place of a scan. Each description follows "This is".

const BY_HEAD: [RegExp, string][] = [
  [/^PK.*care-audit\//s, 'the audit plugin itself, which is installed in WordPress'],
  [/^PK.*(\[Content_Types\]\.xml|_rels\/|docProps\/|xl\/|opendocument)/s, 'an office document'],
  // eslint-disable-next-line no-control-regex -- these formats begin with control characters
  [/^(PK\x03\x04|\x1f\ufffd\x08|7z\ufffd|Rar!)/, 'a compressed archive, which we do not unpack'],
  [/^%PDF-/, 'a PDF, such as a printed report'],
  [/^(\ufffdPNG|GIF8|\ufffd{3}.*(JFIF|Exif)|RIFF.{1,4}WEBP)/s, 'an image'],
  [/^\s*<\?php/, 'a PHP file'],
  [/^\s*<(!doctype html|html|!--)/i, 'a saved web page'],
  [/^\s*</, 'an XML or HTML file'],
  [/^\{\\rtf/, 'rich text, which a word processor saved'],
  [/^"?Finding"?[,;\t]"?Severity\b/, 'the CSV of a finished report'],
  [/^(?!\s*[[{])([^\n,;\t]{1,60}[,;\t]){2,}[^\n]*\n/, 'a table, such as a CSV file'],
]

/** Takes the start of a file, decoded with U+FFFD for each byte that is not text. */
export const otherFile = (head: string) => BY_HEAD.find(([pattern]) => pattern.test(head))?.[1]

const BY_KEYS: [string[], string][] = [
  [['siteUrl', 'findings'], 'a finished report, which is made from a scan'],
  [['exportedAt', 'requests'], 'a download of your personal data'],
]

export function otherDocument(document: unknown) {
  if (typeof document !== 'object' || document === null || 'signals' in document) return undefined
  return BY_KEYS.find(([keys]) => keys.every((key) => key in document))?.[1]
}

const EMAIL = /[^\s/<>"(),;:]+(?:@|%40)[^\s/<>"(),;:]+/g
const TOKEN = /\b(?=[\w-]*\d)(?=[\w-]*[a-z0-9]{16})[\w-]{20,}/gi

/** Takes anything shaped like an email address or a token out of text that is bound for a log. */
export const redact = (text: string) =>
  text.slice(0, 500).replace(EMAIL, ':email').replace(TOKEN, ':token')

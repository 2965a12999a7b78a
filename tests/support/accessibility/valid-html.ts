import { HtmlValidate, type RuleConfig } from 'html-validate'

const validator = new HtmlValidate({
  root: true,
  extends: ['html-validate:recommended'],
  rules: {
    // Matters of spelling that React and Remix decide, and that HTML allows either way.
    'attr-case': 'off',
    'void-style': 'off',
    'attribute-boolean-style': 'off',
    'attribute-empty-style': 'off',
    'no-trailing-whitespace': 'off',
  },
})

export async function htmlProblems(html: string, rules: RuleConfig = {}) {
  const { results } = await validator.validateString(html, { rules })
  return results.flatMap(({ messages }) =>
    messages.map(({ ruleId, message, selector }) => `html ${ruleId}: ${message} (${selector})`),
  )
}

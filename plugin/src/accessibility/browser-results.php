<?php

namespace CareAudit\Accessibility;

use CareAudit\Scan;

defined('ABSPATH') || exit;

/** Hands pages to the browser and takes back what axe-core found, keeping only the expected shapes. */
final class BrowserResults
{
    private const RULE = '/^[a-z0-9-]{1,60}$/';
    private const SELECTOR = '/^(?:[a-z0-9 >-]|:nth-of-type\(\d+\)){1,400}$/i';

    public static function nextUrl(Scan $scan): ?string
    {
        $page = $scan->signals['accessibility']['pages'][$scan->nextPage] ?? null;
        if ($scan->phase !== Scan::BROWSER || $page === null) {
            return null;
        }
        return add_query_arg(VisitorView::PARAMETER, $scan->id, Sample::url($page['path']));
    }

    public static function accept(Scan $scan, array $result): void
    {
        // A repeated request must not store one page's result as the next page's.
        if (self::nextUrl($scan) === null || ($result['page'] ?? null) !== $scan->nextPage) {
            return;
        }
        $page = &$scan->signals['accessibility']['pages'][$scan->nextPage++];
        if (!is_array($result['violations'] ?? null)) {
            $page['browser_problem'] = ($result['problem'] ?? '') === 'framing_blocked' ? 'framing_blocked' : 'failed';
            return;
        }
        $page = array_merge($page, [
            'engine' => 'axe',
            'browser_problem' => null,
            'violations' => array_values(array_filter(array_map([self::class, 'violation'], $result['violations']))),
            'passed' => self::matching(self::RULE, $result['passed'] ?? []),
            'undecided' => self::matching(self::RULE, $result['undecided'] ?? []),
        ]);
    }

    /** @param mixed $violation */
    private static function violation($violation): ?array
    {
        $rule = self::matching(self::RULE, $violation['rule'] ?? [])[0] ?? null;
        $selectors = self::matching(self::SELECTOR, $violation['selectors'] ?? []);
        return $rule === null ? null : [
            'rule' => $rule,
            'count' => max(1, (int) ($violation['count'] ?? 1)),
            'selectors' => array_slice($selectors, 0, StaticRules::MAX_SELECTORS),
        ];
    }

    /** @param mixed $values */
    private static function matching(string $pattern, $values): array
    {
        return array_values(preg_grep($pattern, array_filter((array) $values, 'is_string')));
    }
}

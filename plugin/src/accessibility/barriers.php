<?php

namespace CareAudit\Accessibility;

use CareAudit\Scan;
use CareAudit\Support\Text;

defined('ABSPATH') || exit;

/**
 * A barrier is one rule's failures in one place on a page. Its selectors are sent. Its
 * elements' markup stays in the scan's notes, for the administrator.
 */
final class Barriers
{
    public const RULE = '/^[a-z0-9-]{1,60}$/D';
    public const MAX_ELEMENTS = 3;
    /** For one page. It is more than there are rules, so each failed rule keeps a barrier. */
    private const MAX_BARRIERS = 80;
    private const MAX_NOTED_ELEMENTS = 120;
    private const MAX_MARKUP_LENGTH = 240;

    /**
     * Keeps only the expected shapes, within bounds.
     *
     * @param mixed $found
     */
    public static function clean($found): array
    {
        return self::bounded(array_filter(array_map([self::class, 'barrier'], (array) $found)));
    }

    public static function forPayload(array $barriers): array
    {
        return array_map(static fn (array $barrier) => [
            'rule' => $barrier['rule'],
            'place' => $barrier['place'],
            'pattern' => $barrier['pattern'],
            'count' => $barrier['count'],
            'selectors' => array_column($barrier['elements'], 'selector'),
        ], $barriers);
    }

    /** Replaces what was noted for the page. */
    public static function note(Scan $scan, int $page, array $barriers, array $onPhone = []): void
    {
        $noted = [];
        foreach ([$barriers, $onPhone] as $isPhone => $list) {
            foreach ($list as $barrier) {
                $noted[self::key($barrier)] ??= $barrier + ['phone' => (bool) $isPhone];
            }
        }
        $noted = self::bounded($noted);
        $spare = self::MAX_NOTED_ELEMENTS - count($noted);
        foreach ($noted as $index => $barrier) {
            $noted[$index]['elements'] = array_slice($barrier['elements'], 0, 1 + $spare);
            $spare -= max(0, count($noted[$index]['elements']) - 1);
        }
        $scan->notes['barriers'][$page] = $noted;
        $scan->notes['revision'] = Sample::revision();
    }

    /** What was noted: by rule in the report's order, then by barrier, then by page. */
    public static function byRule(Scan $scan): array
    {
        $noted = $scan->notes['barriers'] ?? [];
        $pages = $scan->signals['accessibility']['pages'];
        // A post's own page comes first, since lists only repeat it and change with every new post.
        $own = array_filter($pages, static fn (array $it) => in_array($it['kind'], ['product', 'post', 'page'], true));
        $rules = array_fill_keys(array_keys(RuleTitles::all()), []);
        foreach (array_intersect_key($noted, $own) + $noted as $page => $barriers) {
            foreach ($barriers as $index => $barrier) {
                $rules[$barrier['rule']][self::key($barrier)][$page] = $barrier + ['id' => "$page-$index"];
            }
        }
        return array_filter($rules);
    }

    /** One barrier's pages, in sets that have the same markup. A menu counts as the same everywhere. */
    public static function repeats(array $byPage): array
    {
        $sets = [];
        foreach ($byPage as $page => $barrier) {
            $markup = Vocabulary::isShared($barrier['place']) ? [] : array_column($barrier['elements'], 'markup');
            $sets[implode("\n", $markup)][$page] = $barrier;
        }
        return $sets;
    }

    public static function key(array $barrier): string
    {
        $pattern = Vocabulary::isShared($barrier['place']) ? '' : $barrier['pattern'];
        return "{$barrier['rule']} {$barrier['place']} $pattern";
    }

    public static function placeInWords(string $place): string
    {
        return [
            'menu' => __('In the navigation menu', 'care-audit'),
            'header' => __('In the header', 'care-audit'),
            'footer' => __('In the footer', 'care-audit'),
            'sidebar' => __('In the sidebar', 'care-audit'),
            'content' => __('In the main content', 'care-audit'),
            'document' => __('In the page as a whole', 'care-audit'),
        ][$place] ?? __('In the body of the page', 'care-audit');
    }

    /** Each rule's first barrier, then each one's second, and so on. The rest count into their rule's last. */
    private static function bounded(array $barriers): array
    {
        $rounds = [];
        $seen = [];
        foreach ($barriers as $barrier) {
            $round = $seen[$barrier['rule']] = ($seen[$barrier['rule']] ?? 0) + 1;
            $rounds[$round][] = $barrier;
        }
        $kept = array_merge(...$rounds);
        $dropped = array_splice($kept, self::MAX_BARRIERS);
        $lastOf = array_flip(array_column($kept, 'rule'));
        foreach ($dropped as ['rule' => $rule, 'count' => $count]) {
            if (isset($lastOf[$rule])) {
                $kept[$lastOf[$rule]]['count'] += $count;
            }
        }
        return $kept;
    }

    /** @param mixed $found */
    private static function barrier($found): ?array
    {
        if (!preg_match(self::RULE, self::text($found, 'rule'))) {
            return null;
        }
        $elements = [];
        foreach (array_slice((array) ($found['elements'] ?? []), 0, self::MAX_ELEMENTS) as $element) {
            if (Vocabulary::allowsSelector(self::text($element, 'selector'))) {
                $elements[] = ['selector' => $element['selector'], 'markup' => self::markup($element)];
            }
        }
        return [
            'rule' => (string) $found['rule'],
            'place' => Vocabulary::isPlace(self::text($found, 'place')) ? $found['place'] : 'other',
            'pattern' => Vocabulary::allowsSelector(self::text($found, 'pattern')) ? $found['pattern'] : '*',
            'count' => max(1, min(99999, (int) self::text($found, 'count'))),
            'elements' => $elements,
        ];
    }

    private static function markup(array $element): string
    {
        $markup = preg_replace('/[ \t\r\n]+/', ' ', self::text($element, 'markup'));
        $excerpt = Text::clip($markup, self::MAX_MARKUP_LENGTH);
        return mb_strlen($markup, 'UTF-8') > self::MAX_MARKUP_LENGTH ? $excerpt . '…' : $excerpt;
    }

    /** @param mixed $record */
    private static function text($record, string $key): string
    {
        return is_array($record) && is_scalar($record[$key] ?? null) ? (string) $record[$key] : '';
    }
}

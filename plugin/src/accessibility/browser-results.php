<?php

namespace CareAudit\Accessibility;

use CareAudit\Scan;

defined('ABSPATH') || exit;

/** Hands pages to the browser and takes back what axe-core found, keeping only the expected shapes. */
final class BrowserResults
{
    private const MAX_RULES = 200;

    public static function nextUrl(Scan $scan): ?string
    {
        $page = $scan->signals['accessibility']['pages'][$scan->nextPage] ?? null;
        if ($scan->phase !== Scan::BROWSER || $page === null) {
            return null;
        }
        return VisitorView::url($scan, $page['path']);
    }

    public static function accept(Scan $scan, array $result): void
    {
        // A repeated request must not store one page's result as the next page's.
        if (self::nextUrl($scan) === null || ($result['page'] ?? null) !== $scan->nextPage) {
            return;
        }
        $index = $scan->nextPage++;
        $page = $scan->signals['accessibility']['pages'][$index];
        $desktop = self::view($result['desktop'] ?? null);
        $phone = self::view($result['phone'] ?? null);
        if ($desktop === null) {
            $isBlocked = ($result['desktop']['problem'] ?? '') === 'framing_blocked';
            $page['browser_problem'] = $isBlocked ? 'framing_blocked' : 'failed';
        } else {
            $scan->notes['sightings'][$index] = Sighting::of($page, (array) ($result['desktop']['seen'] ?? []));
            unset($page['stand_in']);
            Barriers::note($scan, $index, $desktop['violations'], $phone['violations'] ?? []);
            $page = array_merge($page, self::markupOutcome($page), self::forPayload($desktop), [
                'engine' => 'axe',
                'browser_problem' => null,
                'phone' => $phone === null ? null : self::forPayload($phone),
            ]);
        }
        $scan->signals['accessibility']['pages'][$index] = $page;
        self::dropStandIns($scan);
    }

    /** A stand-in in the markup stays one, unless scripts then drew the page's own text. */
    private static function dropStandIns(Scan $scan): void
    {
        $pages = $scan->signals['accessibility']['pages'];
        $sightings = $scan->notes['sightings'] ?? [];
        $drawn = array_filter($sightings, static fn (array $seen) => $seen['showsOwn']);
        $standIns = array_diff_key($scan->notes['stand_ins'] ?? [], $drawn)
            + StandIns::among($sightings, $scan->nextPage === count($pages));
        foreach ($standIns as $index => $standIn) {
            $pages[$index] = StandIns::untested($scan, $index, $pages[$index], $standIn);
        }
        $scan->signals['accessibility']['pages'] = $pages;
    }

    /** Kept, so that this scan can be compared with one that had no browser. */
    private static function markupOutcome(array $page): array
    {
        $failed = array_values(array_unique(array_column($page['violations'], 'rule')));
        return $page['engine'] === 'static' ? ['markup' => ['failed' => $failed, 'passed' => $page['passed']]] : [];
    }

    /** @param mixed $found */
    private static function view($found): ?array
    {
        return !is_array($found['violations'] ?? null) ? null : [
            'violations' => Barriers::clean($found['violations']),
            'passed' => self::rules($found['passed'] ?? []),
            'undecided' => self::rules($found['undecided'] ?? []),
        ];
    }

    private static function forPayload(array $view): array
    {
        return ['violations' => Barriers::forPayload($view['violations'])] + $view;
    }

    /** @param mixed $ids */
    private static function rules($ids): array
    {
        return array_slice(preg_grep(Barriers::RULE, array_filter((array) $ids, 'is_string')), 0, self::MAX_RULES);
    }
}

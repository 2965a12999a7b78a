<?php

namespace CareAudit\Accessibility;

use CareAudit\Scan;

defined('ABSPATH') || exit;

/**
 * Finds the sampled pages that a sign-in or holding page stood in for. It goes by what was served,
 * since page builders swap templates and caches exit early just as such walls do. A wall gives
 * different addresses the same text, and that text is not their own.
 */
final class StandIns
{
    public const SIGN_IN = 'sign_in';
    public const OTHER = 'other_page';

    /**
     * @param array $sightings By the page's index. One that could not be read has none.
     * @return string[] What stood in, by the page's index.
     */
    public static function among(array $sightings, bool $isWholeSample): array
    {
        $found = [];
        foreach ($sightings as $index => $seen) {
            $others = array_diff_key($sightings, [$index => true]);
            if ($seen['isReplaced'] || !empty($seen['declared']) || self::isCopy($seen, $others, $isWholeSample)) {
                $found[$index] = $seen['isSignIn'] ? self::SIGN_IN : self::OTHER;
            }
        }
        return $found;
    }

    /** The page as one that was not tested. What was found on its stand-in is forgotten. */
    public static function untested(Scan $scan, int $index, array $page, string $standIn): array
    {
        unset($scan->notes['barriers'][$index], $page['phone'], $page['markup']);
        return array_merge($page, StaticRules::run(''), ['stand_in' => $standIn]);
    }

    private static function isCopy(array $seen, array $others, bool $isWholeSample): bool
    {
        $twins = array_filter($others, static fn (array $it) => $it['digest'] === $seen['digest']);
        if (!$twins || ($seen['isPost'] && $seen['showsOwn'])) {
            return false;
        }
        if ($seen['isMoved']) {
            // The home page may lead to one of the pages, such as its translation, but most others may not.
            return $seen['kind'] !== 'home' || ($isWholeSample && 2 * count($twins) > count($others));
        }
        // A page is no copy of those that redirect to it.
        $inPlace = array_filter($twins, static fn (array $it) => !$it['isMoved']);
        if ($seen['showsOwn']) {
            // A holding page may list recent posts in its footer.
            return (bool) array_filter($inPlace, static fn (array $it) => $it['isPost'] && !$it['showsOwn']);
        }
        return $inPlace || ($isWholeSample && count($twins) === count($others));
    }
}

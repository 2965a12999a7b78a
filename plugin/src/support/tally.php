<?php

namespace CareAudit\Support;

use CareAudit\Evidence\PhpRole;

defined('ABSPATH') || exit;

/** A full count with a bounded list of examples, so that a badly infected site still fits in a payload. */
final class Tally
{
    public const NONE = ['count' => 0, 'items' => []];
    public const MAX_ITEMS = 50;

    public static function add(array &$tally, string $item): void
    {
        if ($tally['count']++ < self::MAX_ITEMS) {
            $tally['items'][] = $item;
        }
    }

    /**
     * Keeps the worst, so that a flood of harmless items cannot push one out of the list.
     *
     * @param string[] $worstFirst The values that an item's $field can have.
     */
    public static function rank(array &$tally, array $item, string $field, array $worstFirst): void
    {
        $rank = array_flip($worstFirst);
        $asBad = array_filter($tally['items'], static fn (array $it) => $rank[$it[$field]] <= $rank[$item[$field]]);
        array_splice($tally['items'], count($asBad), 0, [$item]);
        $tally = ['count' => $tally['count'] + 1, 'items' => array_slice($tally['items'], 0, self::MAX_ITEMS)];
    }

    /** Adds a file with what it holds, unless that is nothing. */
    public static function addFile(array &$tally, string $label, ?string $holds): void
    {
        if ($holds !== null) {
            self::rank($tally, ['path' => $label, 'holds' => $holds], 'holds', PhpRole::WORST_FIRST);
        }
    }

    /** @param string[] $items */
    public static function of(array $items): array
    {
        return ['count' => count($items), 'items' => array_slice(array_values($items), 0, self::MAX_ITEMS)];
    }
}

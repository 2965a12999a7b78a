<?php

namespace CareAudit\Support;

defined('ABSPATH') || exit;

/** A full count with a bounded list of examples, so that a badly infected site still fits in a payload. */
final class Tally
{
    public const NONE = ['count' => 0, 'items' => []];
    private const MAX_ITEMS = 50;

    public static function add(array &$tally, string $item): void
    {
        if ($tally['count']++ < self::MAX_ITEMS) {
            $tally['items'][] = $item;
        }
    }

    /** @param string[] $items */
    public static function of(array $items): array
    {
        return ['count' => count($items), 'items' => array_slice(array_values($items), 0, self::MAX_ITEMS)];
    }
}

<?php

namespace CareAudit\Collectors;

use CareAudit\Collector;
use CareAudit\Evidence\StoredScript;
use CareAudit\Scan;
use CareAudit\Support\Database;
use CareAudit\Support\Tally;
use CareAudit\Support\Text;

defined('ABSPATH') || exit;

/** Scripts in options and published posts that hide what they do. Reports where, and the hosts that they name. */
final class StoredScripts implements Collector
{
    private const HINTS = ['<script', 'eval(', 'atob('];
    private const ROWS_PER_STEP = 500;
    private const MAX_CHARACTERS = 2000000;

    public function step(Scan $scan): ?array
    {
        global $wpdb;
        $memo = &$scan->memo;
        $memo += ['source' => 0, 'after' => 0, 'signal' => ['options' => Tally::NONE, 'posts' => Tally::NONE]];
        $sources = [
            ['options', $wpdb->options, 'option_id', 'option_name', 'option_value', 'TRUE'],
            ['posts', $wpdb->posts, 'ID', 'ID', 'post_content', "post_status = 'publish'"],
        ];
        if (!isset($sources[$memo['source']])) {
            return $memo['signal'];
        }
        [$kind, $table, $id, $name, $text, $filter] = $sources[$memo['source']];

        $hints = implode(' OR ', array_map(static fn (string $hint) => "LOCATE('$hint', $text)", self::HINTS));
        $rows = Database::rows(
            "SELECT $id, $name AS label, $filter AND ($hints)"
                . " FROM $table WHERE $id > %d ORDER BY $id LIMIT %d",
            $memo['after'],
            self::ROWS_PER_STEP
        );
        foreach ($rows as [$key, $label, $hasScript]) {
            $memo['after'] = (int) $key;
            $read = "SELECT LEFT($text, %d) FROM $table WHERE $id = %d";
            $html = $hasScript ? Database::rows($read, self::MAX_CHARACTERS, $key)[0][0] ?? '' : '';
            $found = $html === '' ? null : StoredScript::judge($html, (string) wp_parse_url(home_url(), PHP_URL_HOST));
            if ($found !== null) {
                $found['hosts'] = array_map([Text::class, 'redact'], $found['hosts']);
                $item = ['name' => Text::redact($label)] + $found;
                Tally::rank($memo['signal'][$kind], $item, 'does', StoredScript::WORST_FIRST);
            }
        }
        if (!$rows) {
            $memo = ['source' => $memo['source'] + 1, 'after' => 0] + $memo;
        }
        return null;
    }
}

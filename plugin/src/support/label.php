<?php

namespace CareAudit\Support;

use CareAudit\Scan;

defined('ABSPATH') || exit;

/** What the payload calls a file: never its absolute path, and with people's names blanked. */
final class Label
{
    private const MAX_REMEMBERED = 200;

    /** The scan keeps the real path of each that it blanks, to show in wp-admin. */
    public static function of(Scan $scan, string $path): string
    {
        $real = Paths::relative($path);
        $known = self::knownFolder($path);
        $start = $known === null || $known === $path ? '' : Paths::relative($known) . '/';
        $label = $known === $path ? $real : Text::clip($start . Text::redact(substr($real, strlen($start))));
        if ($label !== Text::clip($real) && count($scan->notes['paths'] ?? []) < self::MAX_REMEMBERED) {
            $scan->notes['paths'][$label] = Text::clip($real, 400);
        }
        return Text::clip($label);
    }

    /** The part that WordPress named, or that the list of plugins and themes already gives. */
    private static function knownFolder(string $path): ?string
    {
        foreach ([Paths::plugins(), Paths::themes()] as $parent) {
            if (Paths::isInside(dirname(dirname($path)), $parent)) {
                return $parent . '/' . strtok(substr($path, strlen($parent)), '/');
            }
        }
        $inside = static fn (string $folder) => Paths::isInside($path, $folder);
        return current(array_filter([Paths::uploads(), Paths::content()], $inside)) ?: null;
    }
}

<?php

namespace CareAudit\Accessibility;

defined('ABSPATH') || exit;

/** The report's own titles for the rules, the most severe first. The build writes them into the zip. */
final class RuleTitles
{
    /** @return array<string, string> By axe-core's rule id. */
    public static function all(): array
    {
        static $titles;
        $file = dirname(\CareAudit\MAIN_FILE) . '/assets/rule-titles.json';
        return $titles ??= is_file($file) ? (array) json_decode(file_get_contents($file), true) : [];
    }

    public static function of(string $rule): string
    {
        return self::all()[$rule] ?? $rule;
    }
}

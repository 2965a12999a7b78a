<?php

namespace CareAudit\Support;

defined('ABSPATH') || exit;

final class Text
{
    /** Blanking these would garble ordinary paths, and they identify nobody. */
    private const GENERIC = '/^(.{0,3}|admin(istrator)?|editor|author|contributor|subscriber|manager|webmaster'
        . '|support|info|wordpress|root|test|user|content|name|email|backups?|database)$/i';
    private const WORD_EDGE = '(?:(?<!\pL)|(?!\pL)|(?<=\p{Ll})(?=\p{Lu}))';
    /** From this length, a name is no accident even inside a longer word. */
    private const DISTINCT_LENGTH = 8;

    /** Valid UTF-8 of bounded length, with no control characters. */
    public static function clip(string $text, int $length = 200): string
    {
        if (!preg_match('//u', $text)) {
            $text = preg_replace('/[\x80-\xFF]/', '?', $text);
        }
        return mb_substr(trim(preg_replace('/[\x00-\x1F\x7F]+/', ' ', $text)), 0, $length, 'UTF-8');
    }

    /** For names that people choose, such as a dump's: blanks email addresses, logins and the database name. */
    public static function redact(string $name): string
    {
        $name = preg_replace('/[\w.+-]+(?:@|%40)[\w-]+(\.[\w-]+)+/', '[email]', self::clip($name, PHP_MAXPATHLEN));
        $plain = self::plain($name);
        foreach (self::privateWords() as $pattern => $start) {
            $name = strpos($plain, $start) === false ? $name : preg_replace($pattern, '[name]', $name);
        }
        return self::clip($name);
    }

    private static function plain(string $text): string
    {
        return strtolower(remove_accents($text));
    }

    /** By a pattern that takes any separator between a name's parts: its first part, to look for quickly. */
    private static function privateWords(): array
    {
        static $patterns;
        if ($patterns === null) {
            $patterns = [];
            foreach (self::names() as $name) {
                $parts = preg_split('/[^\pL\pN]+/u', $name, -1, PREG_SPLIT_NO_EMPTY) ?: [preg_quote($name, '/')];
                $edge = strlen($name) < self::DISTINCT_LENGTH ? self::WORD_EDGE : '';
                $patterns["/$edge(?i:" . implode('(?:%20|[\W_])*', $parts) . ")$edge/u"] = self::plain($parts[0]);
            }
        }
        return $patterns;
    }

    /** The longest first, each with and without its accents. */
    private static function names(): array
    {
        $names = array_map('constant', array_filter(['DB_NAME', 'DB_USER'], 'defined'));
        $fields = ['user_login', 'user_nicename', 'display_name'];
        foreach (get_users(['fields' => $fields, 'blog_id' => 0, 'number' => 500, 'orderby' => 'ID']) as $user) {
            array_push($names, $user->user_login, $user->user_nicename, $user->display_name);
        }
        $names = array_map([self::class, 'clip'], $names);
        $names = array_unique(array_merge($names, array_map('remove_accents', $names)));
        usort($names, static fn (string $a, string $b) => strlen($b) - strlen($a));
        return preg_grep(self::GENERIC, $names, PREG_GREP_INVERT);
    }
}

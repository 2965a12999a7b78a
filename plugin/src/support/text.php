<?php

namespace CareAudit\Support;

defined('ABSPATH') || exit;

final class Text
{
    /** Blanking these would garble ordinary paths, and they identify nobody. */
    private const GENERIC = '/^(.{0,3}|admin(istrator)?|editor|author|contributor|subscriber|manager|webmaster'
        . '|support|info|wordpress|root|test|user|content|name|email|backups?|database)$/i';
    private const WORD_EDGE = '(?:(?<![a-zA-Z])|(?![a-zA-Z])|(?<=[a-z])(?=[A-Z]))';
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
        $name = preg_replace('/[\w.+-]+@[\w-]+(\.[\w-]+)+/', '[email]', $name);
        foreach (self::privateWords() as $word) {
            $edge = strlen($word) < self::DISTINCT_LENGTH ? self::WORD_EDGE : '';
            if (stripos($name, $word) !== false) {
                $name = preg_replace("/$edge(?i:" . preg_quote($word, '/') . ")$edge/", '[name]', $name);
            }
        }
        return self::clip($name);
    }

    private static function privateWords(): array
    {
        static $words;
        if ($words === null) {
            $words = array_map('constant', array_filter(['DB_NAME', 'DB_USER'], 'defined'));
            $fields = ['user_login', 'user_nicename', 'display_name'];
            foreach (get_users(['fields' => $fields, 'blog_id' => 0, 'number' => 500, 'orderby' => 'ID']) as $user) {
                array_push($words, $user->user_login, $user->user_nicename, $user->display_name);
            }
            $words = preg_grep(self::GENERIC, array_unique($words), PREG_GREP_INVERT);
            usort($words, static fn (string $a, string $b) => strlen($b) - strlen($a));
        }
        return $words;
    }
}

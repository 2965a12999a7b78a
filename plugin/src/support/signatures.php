<?php

namespace CareAudit\Support;

defined('ABSPATH') || exit;

/**
 * Code patterns that legitimate software almost never uses. A lone base64_decode() is not one:
 * WordPress itself is full of them.
 */
final class Signatures
{
    public const PHP_FILE = '/\.(php\d?|phtml|pht|phar|inc)$/i';

    private const CALL = '(?<![\w>:$])';
    private const INPUT = '\$_(?:GET|POST|REQUEST|COOKIE)\b';
    private const OPEN = '(?:\s|\/\*[^*]{0,80}\*\/)*\(\s*@?\s*';
    private const CODE = [
        'obfuscated' => '/' . self::CALL . '(?:eval|assert)' . self::OPEN . '(?:["\'][^"\']{0,8}["\']\s*\.\s*)?'
            . '(?:base64_decode|gzinflate|gzuncompress|gzdecode|str_rot13|strrev|hex2bin|urldecode)\s*\('
            // A name spelled out in character codes. Binary formats use codes too, but not letters alone.
            . '|(?:chr\s*\(\s*(?:9[5-9]|1[01]\d|12[0-2])\s*\)\s*\.\s*){8}/i',
        'backdoors' => '/' . self::CALL . '(?:eval|assert|system|exec|shell_exec|passthru|popen|proc_open)'
            . self::OPEN . '(?:(?:stripslashes|base64_decode|trim)' . self::OPEN . ')*' . self::INPUT
            . '|' . self::INPUT . '\s*\[[^\]\n]{1,40}\]\s*\(\s*@?\$'
            . '|' . self::CALL . '(?:include|require)(?:_once)?[\s(]*' . self::INPUT . '/i',
    ];
    /** The tokenizer needs about a hundred times a file's size in memory. */
    private const MAX_TOKENIZED_BYTES = 256 * KB_IN_BYTES;

    /** @return string[] The kinds that match. */
    public static function inCode(string $source): array
    {
        $kinds = self::matching($source);
        $canTokenize = strlen($source) <= self::MAX_TOKENIZED_BYTES && function_exists('token_get_all');
        // Security plugins quote these patterns in comments and strings, where they do nothing.
        return $kinds && $canTokenize ? self::matching(self::withoutCommentsAndStrings($source)) : $kinds;
    }

    public static function isHiddenScript(string $html): bool
    {
        $unpacks = '(?:eval|document\.write)\s*\(\s*(?:atob|unescape|decodeURIComponent|String\.fromCharCode)\s*\(';
        $spells = 'String\.fromCharCode\s*\((?:\s*\d+\s*,){10}';
        $embeds = '<script[^>]+src=\\\\?["\']?data:';
        return (bool) preg_match("/$unpacks|$spells|$embeds/i", $html);
    }

    /** Whether an .htaccess or .user.ini runs media as PHP, or loads a media file before every page. */
    public static function isRiskyServerRule(string $config): bool
    {
        $media = '\.(?:jpe?g|png|gif|ico|txt)\b';
        $handler = "(?:AddHandler|AddType)\\s+\\S*php\\S*\\s.*$media";
        $prepend = "(?:php_value\\s+)?auto_(?:prepend|append)_file\\b.*$media";
        return (bool) preg_match("/^\\s*(?:$handler|$prepend)/im", $config);
    }

    /** Whether a PHP file is only the placeholder that keeps a folder from being listed. */
    public static function isPlaceholder(string $source): bool
    {
        $filler = '\s+|<\?php|\?>|(?://|#)[^\r\n?]*|/\*.*?\*/|(?:exit|die)\s*(?:\(\s*\))?\s*;'
            . '|(?:header|http_response_code)\s*\((?:[^()$`]|\$_SERVER)*\)\s*;';
        return preg_replace("~$filler~s", '', $source) === '';
    }

    private static function matching(string $source): array
    {
        return array_keys(array_filter(self::CODE, static fn (string $pattern) => preg_match($pattern, $source)));
    }

    private static function withoutCommentsAndStrings(string $source): string
    {
        $replacements = [T_COMMENT => ' ', T_DOC_COMMENT => ' ', T_INLINE_HTML => ' ']
            + [T_CONSTANT_ENCAPSED_STRING => "''", T_ENCAPSED_AND_WHITESPACE => ''];
        $code = '';
        foreach (token_get_all($source) as $token) {
            $code .= is_array($token) ? $replacements[$token[0]] ?? $token[1] : $token;
        }
        return $code;
    }
}

<?php

namespace CareAudit\Evidence;

defined('ABSPATH') || exit;

/**
 * Reduces a PHP file to the code that can run. Security plugins quote attacks in comments, strings
 * and logs, where they do nothing. Not token_get_all(), which needs 100 times a file's size in memory.
 */
final class PhpSource
{
    public const FILE = '/\.(php\d?|phtml|pht|phar|inc)$/i';
    /** What precedes a call of a plain function, and not of a method. */
    public const CALL = '(?<![\w>:$])(?<!function )';
    /** Stands for a string that spells out plain letters in character codes. */
    public const ESCAPED = "'\\x'";

    private const NOT_CODE = <<<'PATTERN'
        ~ \?> (?: [^<]++ | <(?!\?(?:php\b|=|\s)) )*+ (?: <\?(?:php|=)? )?
        | /\* (?: [^*]++ | \*(?!/) )*+ (?: \*/ )?
        | (?: // | \#(?!\[) ) (?: [^\r\n?]++ | \?(?!>) )*+
        | ' (?: [^'\\]++ | \\. )*+ ' | ` (?: [^`\\]++ | \\. )*+ `
        | " (?: [^"\\{]++ | \\. | \{\$ (?: [^{}"'\n]++ | "[^"\n]*+" | '[^'\n]*+' )*+ \} | \{ )*+ "
        | <<< [\ \t]*+ (["']?) (\w++) \1 \r?\n (?: (?![\ \t]*+ \2 \b) [^\n]*+ \n )*+ [\ \t]*+ \2
        ~xsi
        PATTERN;
    private const CONSTANT_ARGUMENTS = '\((?:\'[^\']*\'|\$_SERVER|[^()$\'])*+\)';
    private const STOPS_AT_ONCE = '/^(?:[\s;]++|(?:header|http_response_code)\s*' . self::CONSTANT_ARGUMENTS . ')*+'
        . '(?:exit|die|__halt_compiler)\s*(?:' . self::CONSTANT_ARGUMENTS . ')?\s*;/i';

    /** Null if the file is too intricate to read. */
    public static function code(string $source): ?string
    {
        $code = self::stopsAtOnce($source) ? '' : self::withoutText($source);
        return $code === null ? null : preg_split('/(?<![\w$\'>:])__halt_compiler\s*\(/i', $code, 2)[0];
    }

    /** Plugins begin a log or a data file this way, so that it cannot be downloaded. */
    public static function stopsAtOnce(string $source): bool
    {
        return preg_match('/^<\?php\s+return;?\s*\?>/', $source)
            || preg_match(self::STOPS_AT_ONCE, (string) self::withoutText(substr($source, 0, 4096)));
    }

    /** Others begin one as a template begins: it stops unless WordPress loaded it, and then leaves PHP. */
    public static function startsAsGuardedText(string $source): bool
    {
        return (bool) preg_match('/^<\?php[^?$]{0,200}\bdefined\b[^?$]{0,60}\b(?:exit|die)\b[^?$]{0,60}\?>/i', $source);
    }

    /** The code that runs when the file is loaded: without the bodies of its functions and classes. */
    public static function topLevel(string $code): string
    {
        $head = '(?<![\w$>:])(?:function\s+&?\s*\w|(?:class|interface|trait|enum)\s+\w)[^{;]*+';
        return preg_replace("/$head(\{(?:[^{}]++|(?1))*+\})/i", ';', $code) ?? $code;
    }

    private static function withoutText(string $source): ?string
    {
        return preg_replace_callback(self::NOT_CODE, static fn (array $it) => self::reduce($it[0]), "?>$source");
    }

    private static function reduce(string $text): string
    {
        if ($text[0] === '?') {
            return substr($text, -3) === '<?=' ? ';echo ' : ';';
        }
        if ($text[0] === '/' || $text[0] === '#') {
            return ' ';
        }
        $inside = substr($text, 1, -1);
        $string = $text[0] === "'" ? self::literal($inside) : self::interpolated($inside);
        return $text[0] === '`' ? "shell_exec($string)" : $string;
    }

    /** Names and paths are kept. They hold nothing that could be taken for code. */
    private static function literal(string $text): string
    {
        return strlen($text) <= 200 && preg_match('~^[\w:/.-]+$~D', $text) ? "'$text'" : "''";
    }

    private static function interpolated(string $text): string
    {
        if (preg_match('/^\{?(\$\w+)(\[[^\]]*\])?\}?(?:$|\s)/', $text, $variable)) {
            return $variable[1] . (isset($variable[2]) ? '[0]' : '');
        }
        $letters = preg_match_all('/\\\\(?:x[67][0-9a-f]|1[4-7][0-7])/i', substr($text, 0, 400));
        return $letters >= 3 ? self::ESCAPED : self::literal($text);
    }
}

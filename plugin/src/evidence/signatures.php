<?php

namespace CareAudit\Evidence;

use CareAudit\Support\Quiet;

defined('ABSPATH') || exit;

/** Shapes of PHP that hand over control or hide it. A lone base64_decode() is not one: core is full of them. */
final class Signatures
{
    public const BACKDOOR = 'backdoor';
    public const OBFUSCATED = 'obfuscated';

    private const CALL = '(?<![\w>:$])(?<!function )';
    private const OPEN = '\s*\(\s*@?\s*\\\\?';
    private const DECODER = '(?:base64_decode|gz(?:inflate|uncompress|decode)|str_rot13'
        . '|strrev|hex2bin|(?:raw)?urldecode)';
    private const WRAPPED = '(?:(?:stripslashes|wp_unslash|trim|' . self::DECODER . ')' . self::OPEN . ')*';
    private const INPUT = '(?:\$_(?:GET|POST|REQUEST|COOKIE)\b|\$_SERVER\s*\[\s*\'HTTP_(?!HOST))';
    private const RUNS = self::CALL . '(?:eval|system|exec|shell_exec|passthru|popen|proc_open)' . self::OPEN;
    private const EVAL = self::CALL . 'eval' . self::OPEN . '(?:\'[^\']*\'\s*\.\s*)?';
    private const INCLUDE = self::CALL . '(?<![\'\/.-])(?:include|require)(?:_once)?\b[\s(]*';
    /** Up to the next real use of the variable in group 1. Any check of its value counts as one. */
    private const UNTIL_USED = '(?:(?:if|isset|empty)\s*\(\s*!?\$\1\b|(?!\$\1\b)[\s\S]){0,300}?';

    private const PATTERNS = [
        self::BACKDOOR => [
            '(?:' . self::RUNS . '|' . self::EVAL . '|' . self::CALL . 'assert' . self::OPEN . ')'
                . self::WRAPPED . self::INPUT,
            self::INCLUDE . self::INPUT,
            self::INPUT . '\s*\[[^\]\n]{1,40}\]' . self::OPEN . self::WRAPPED . self::INPUT,
            self::CALL . '(?:call_user_func(?:_array)?|file_put_contents)' . self::OPEN . self::WRAPPED . self::INPUT
                . '[^,;]{0,60},\s*' . self::WRAPPED . self::INPUT,
            '\$(\w+)\s*=\s*@?(?:isset\([^)]*\)\s*\?\s*)?' . self::WRAPPED . self::INPUT . '[^;(]{0,60};'
                . self::UNTIL_USED . self::RUNS . self::WRAPPED . '\$\1\s*[,).]',
        ],
        self::OBFUSCATED => [
            '(?:' . self::EVAL . '|' . self::CALL . 'assert' . self::OPEN . ')' . self::DECODER . '\s*\(',
            self::EVAL . '(?:\$\w+\s*\(|\'\\\\x\')',
            '\$(\w+)\s*=\s*@?' . self::DECODER . '\s*\([^;]{0,300};' . self::UNTIL_USED . self::EVAL . '\$\1\s*\)',
            self::INCLUDE . '(?:\'\\\\x\'|[^;(]{0,60}\.(?:ico|png|gif|jpe?g)\'\s*\)?\s*;)',
            // A name spelled out in character codes. Binary formats use codes too, but not letters alone.
            '(?:chr\s*\(\s*(?:9[5-9]|1[01]\d|12[0-2])\s*\)\s*\.\s*){8}',
        ],
    ];
    /** Every pattern above needs one of these, and most files have none. */
    private const HINT = '/\b(?:eval|assert|system|exec|shell_exec|passthru|popen|proc_open|chr)\b|`\{?\$'
        . '|\$_(?:GET|POST|REQUEST|COOKIE|SERVER)'
        . '|\b(?:include|require)(?:_once)?\b[^;]{0,200}(?:\\\\[x01]|\.(?:ico|png|gif|jp))/i';
    private const MAX_LAYERS = 3;
    private const MAX_UNPACKED_BYTES = 1048576;

    /**
     * @param bool $isVendors Snippet and console plugins run what an administrator types, by design.
     * @return string[]|null The kinds that match, or null if the file could not be read as PHP.
     */
    public static function inPhp(string $source, bool $isVendors = false, int $layer = 0): ?array
    {
        $code = preg_match(self::HINT, $source) === 0 ? '' : PhpSource::code($source);
        if ($code === null) {
            return null;
        }
        $isBackdoor = self::matches(self::BACKDOOR, $code, $isVendors);
        if (!self::matches(self::OBFUSCATED, $code)) {
            return $isBackdoor ? [self::BACKDOOR] : [];
        }
        $inner = $isBackdoor || $layer === self::MAX_LAYERS ? '' : self::unpack($source);
        $isBackdoor = $isBackdoor
            || ($inner !== '' && in_array(self::BACKDOOR, self::inPhp($inner, $isVendors, $layer + 1) ?? [], true));
        return $isBackdoor ? [self::BACKDOOR, self::OBFUSCATED] : [self::OBFUSCATED];
    }

    private static function matches(string $kind, string $code, bool $allowForAdministrators = false): bool
    {
        foreach (self::PATTERNS[$kind] as $pattern) {
            preg_match_all("/$pattern/i", $code, $found, PREG_OFFSET_CAPTURE);
            foreach ($found[0] ?? [] as [, $offset]) {
                $before = substr($code, max(0, $offset - 1500), min($offset, 1500));
                if (!$allowForAdministrators || strpos($before, 'current_user_can') === false) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Decodes the file's longest Base64 text. The result is only ever read. */
    private static function unpack(string $source): string
    {
        preg_match_all('~[\'"]([A-Za-z0-9+/]{16,}+={0,2})[\'"]~', $source, $found);
        $texts = $found[1] ?? [];
        usort($texts, static fn (string $a, string $b) => strlen($b) - strlen($a));
        $bytes = (string) base64_decode($texts[0] ?? '');
        foreach (array_filter(['gzinflate', 'gzuncompress', 'gzdecode'], 'function_exists') as $inflate) {
            $bytes = Quiet::call(static fn () => $inflate($bytes, self::MAX_UNPACKED_BYTES)) ?: $bytes;
        }
        return $bytes === '' ? '' : "<?php $bytes";
    }
}

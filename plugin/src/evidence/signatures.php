<?php

namespace CareAudit\Evidence;

use CareAudit\Support\Quiet;

defined('ABSPATH') || exit;

/** Shapes of PHP that hand over control or hide it. A lone base64_decode() is not one: core is full of them. */
final class Signatures
{
    public const BACKDOOR = 'backdoor';
    public const OBFUSCATED = 'obfuscated';

    private const CALL = PhpSource::CALL;
    private const OPEN = '\s*\(\s*@?\s*\\\\?';
    private const DECODER = '(?:base64_decode|gz(?:inflate|uncompress|decode)|str_rot13'
        . '|strrev|hex2bin|(?:raw)?urldecode)';
    private const WRAPPED = '(?:(?:stripslashes|wp_unslash|trim|' . self::DECODER . ')' . self::OPEN . '){0,6}';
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
            self::INCLUDE . self::INPUT . '\s*\[[^\]]*\][\s)]*;',
            self::CALL . 'eval' . self::OPEN . self::WRAPPED . 'file_get_contents\(\s*\'php:\/\/input\'',
            self::CALL . 'wp_set_auth_cookie\s*\(\s*\d',
            '\$(\w+)\s*=\s*@?' . self::WRAPPED . self::INPUT . '[^;(]{0,60};' . self::UNTIL_USED . self::CALL . '\$\1'
                . self::OPEN . self::WRAPPED . self::INPUT,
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
    private const HINT = '/\b(?:eval|assert|system|exec|shell_exec|passthru|popen|proc_open|chr|wp_set_auth_cookie)\b'
        . '|`\{?\$'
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
        $isObfuscated = self::matches(self::OBFUSCATED, $code);
        if (!$isBackdoor && ($isBackdoor === null || $isObfuscated === null)) {
            return null;
        }
        if (!$isObfuscated) {
            return $isBackdoor ? [self::BACKDOOR] : [];
        }
        $inner = $isBackdoor || $layer === self::MAX_LAYERS ? '' : self::unpack($source);
        $isBackdoor = $isBackdoor
            || ($inner !== '' && in_array(self::BACKDOOR, self::inPhp($inner, $isVendors, $layer + 1) ?? [], true));
        return $isBackdoor ? [self::BACKDOOR, self::OBFUSCATED] : [self::OBFUSCATED];
    }

    /** Null if a pattern ran into one of PCRE's limits, which must not read as clean. */
    private static function matches(string $kind, string $code, bool $allowForAdministrators = false): ?bool
    {
        $answer = false;
        foreach (self::PATTERNS[$kind] as $pattern) {
            for ($at = 0; $result = preg_match("/$pattern/i", $code, $found, PREG_OFFSET_CAPTURE, $at); $at++) {
                $at = $found[0][1];
                $before = substr($code, max(0, $at - 1500), min($at, 1500));
                $isChecked = preg_match('/in_array\s*\(\s*\$_[^;]*$/', $before)
                    || ($allowForAdministrators && self::endsInsideCapabilityCheck($before));
                if ($kind !== self::BACKDOOR || !$isChecked) {
                    return true;
                }
            }
            $answer = $result === false ? null : $answer;
        }
        return $answer;
    }

    /** Either within the check's own block, or after a refusal in the same function. */
    private static function endsInsideCapabilityCheck(string $code): bool
    {
        if (!preg_match('/^.*[^!\s\\\\]\s*(!?)\s*\\\\?current_user_can(.*)$/s', $code, $check)) {
            return false;
        }
        $depth = 0;
        foreach (str_split(preg_replace('/[^{}]+/', '', $check[2])) as $brace) {
            $depth += ['{' => 1, '}' => -1][$brace] ?? 0;
            if ($depth < 0 || ($depth === 0 && $brace === '}' && $check[1] === '')) {
                return false;
            }
        }
        return $check[1] === '!' || $depth > 0 || strpos($check[2], ';') === false;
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

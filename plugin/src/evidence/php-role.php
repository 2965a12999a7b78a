<?php

namespace CareAudit\Evidence;

defined('ABSPATH') || exit;

/** What a PHP file does when a visitor requests it. */
final class PhpRole
{
    public const RISKY = 'risky';
    public const SCRIPT = 'script';
    public const LIBRARY = 'library';
    public const ASSET = 'asset';
    public const WORST_FIRST = [self::RISKY, self::SCRIPT, self::LIBRARY, self::ASSET];
    public const MAX_BYTES = 8388608;

    /** Listing the calls in more than this could use up PHP's memory. */
    private const MAX_LISTED_BYTES = 524288;
    private const CALL = PhpSource::CALL;
    private const IS_LOADED = '\\\\?(?:defined|function_exists|class_exists)\s*\(';
    /** The usual first statement, which stops a file that was requested rather than loaded. */
    private const GUARD = '/^(?:[\s;]++|(?:namespace|use|declare)\b[^;{]*+[;{])*+'
        . '(?:if\s*\(\s*!\s*\(?\s*' . self::IS_LOADED . '[^{;$]*?(?:\{[\s\S]{0,150}?)?'
        . '|' . self::IS_LOADED . '[^;]*?(?:\|\||or)\s*)\b(?:exit|die|return)\b[^;]*+;/i';
    private const HARMLESS = ['define', 'defined', 'function_exists', 'class_exists', 'interface_exists', 'class_alias',
        'dirname', 'header', 'http_response_code', 'exit', 'die', 'unserialize', 'json_decode', 'time'];
    private const KEYWORDS = ['if', 'elseif', 'for', 'foreach', 'while', 'switch', 'match', 'catch', 'array', 'list',
        'isset', 'unset', 'empty', 'return', 'declare', 'function', 'fn', 'use', 'echo', 'print', 'and', 'or'];
    private const INPUT = '/\$_(?:GET|POST|REQUEST|COOKIE|FILES)\b|php:\/\/input|\bfilter_input\b|\'HTTP_(?!HOST)/';
    private const TAKES_CONTROL = '/' . self::CALL . '(?:eval|system|exec|shell_exec|passthru|popen|proc_open'
        . '|create_function|wp_set_auth_cookie|wp_create_user|wp_insert_user|wp_set_password)\s*\(/i';
    private const WRITES = '/' . self::CALL . '(?:move_uploaded_file|file_put_contents|fwrite|fputs|copy|rename|unlink'
        . '|mail|assert|call_user_func\w*|\$\w+)\s*\(/i';
    /** Database managers, installers and file managers, by names that their code cannot do without. */
    private const TOOL = '/adminer\.org|\bicit_srdb|class DUPX_Bootstrap\b|Tiny ?File ?Manager/i';

    public static function ofFile(string $path): ?string
    {
        if (!is_file($path) || !is_readable($path)) {
            // What PHP cannot read, it cannot run.
            return self::LIBRARY;
        }
        if (filesize($path) > self::MAX_BYTES) {
            $start = (string) file_get_contents($path, false, null, 0, 4096);
            return PhpSource::stopsAtOnce($start) ? null : self::SCRIPT;
        }
        return self::of((string) file_get_contents($path));
    }

    /** A released file that was changed. Code counts whatever it now holds, since the release loads it. */
    public static function ofChanged(string $path): string
    {
        return preg_match(PhpSource::FILE, $path) || preg_match('/\.js$/i', $path) ? self::LIBRARY : self::ASSET;
    }

    /** Null for a file that does nothing: a placeholder, a guarded log, or plain data. */
    public static function of(string $source): ?string
    {
        $code = PhpSource::code($source);
        if ($code === null) {
            return self::SCRIPT;
        }
        $top = PhpSource::topLevel($code);
        $declares = $top !== $code;
        $rest = (string) preg_replace(self::GUARD, '', $top, 1, $isGuarded);
        $calls = self::callsIn($rest);
        $includes = preg_match('/' . self::CALL . '(?:include|require)(?:_once)?[\s(\'$]/i', $rest);
        $usesOwnCode = self::usesOwnCode($rest, $calls, $code);
        // A class that only includes its parent is no script.
        $loads = $includes && (!$declares || preg_match('/wp-(?:load|config|blog-header)\.php/', $rest));
        $acts = $usesOwnCode || $loads || self::acts($rest, $calls);
        if (!$isGuarded && $acts && ($includes || !self::isTemplate($rest, $code))) {
            return self::isRisky($usesOwnCode ? $code : $top) ? self::RISKY : self::SCRIPT;
        }
        return $calls || $declares || $includes ? self::LIBRARY : null;
    }

    public static function isTool(string $source): bool
    {
        if (!preg_match(self::TOOL, $source) && stripos($source, 'phpinfo') === false) {
            return false;
        }
        $calls = self::callsIn(PhpSource::topLevel((string) PhpSource::code($source)));
        $isManager = preg_match(self::TOOL, $source) && preg_match(self::INPUT, $source);
        return (in_array('phpinfo', $calls, true) || $isManager)
            && in_array(self::of($source), [self::RISKY, self::SCRIPT], true);
    }

    /** @return string[] */
    private static function callsIn(string $code): array
    {
        preg_match_all('/' . self::CALL . '(?<!new )([a-z_]\w*+)\s*\(/i', self::listed($code), $found);
        $names = array_unique(array_map('strtolower', $found[1] ?? []));
        return array_diff($names, self::HARMLESS, self::KEYWORDS);
    }

    /** Without WordPress loaded, a call to one of its functions only ends in an error. */
    private static function acts(string $top, array $calls): bool
    {
        return preg_match('/' . self::CALL . '(?:eval|\$\w+)\s*\(|\]\s*\(/i', $top)
            || array_filter($calls, [self::class, 'isBuiltIn'])
            || (!$calls && preg_match('/(?<![\w$\'])(?:echo|print)\b/i', $top));
    }

    private static function usesOwnCode(string $top, array $calls, string $code): bool
    {
        preg_match_all('/\b(?:function|class)\s+&?\s*(\w+)/i', self::listed($code), $declared);
        preg_match_all('/(?|\bnew\s+\\\\?(\w+)|\b(\w+)::\w+\s*\()/', self::listed($top), $classes);
        return (bool) array_uintersect($declared[1] ?? [], array_merge($calls, $classes[1] ?? []), 'strcasecmp');
    }

    /** A compiled template takes no input, and stops at the first use of its engine's own variable. */
    private static function isTemplate(string $top, string $code): bool
    {
        return preg_match('/(\$\w+)->\w+\s*\(/', $top, $use)
            && !preg_match('/' . preg_quote($use[1], '/') . '\s*=[^=]/', $top)
            && !preg_match(self::INPUT, $code)
            && !preg_match(self::TAKES_CONTROL, $code);
    }

    private static function listed(string $code): string
    {
        return substr($code, 0, self::MAX_LISTED_BYTES);
    }

    private static function isRisky(string $code): bool
    {
        return preg_match(self::TAKES_CONTROL, $code)
            || (preg_match(self::INPUT, $code) && preg_match(self::WRITES, $code));
    }

    private static function isBuiltIn(string $name): bool
    {
        return function_exists($name) && (new \ReflectionFunction($name))->isInternal();
    }
}

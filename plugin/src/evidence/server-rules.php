<?php

namespace CareAudit\Evidence;

defined('ABSPATH') || exit;

/** Reads the files that configure the web server and PHP for a folder. */
final class ServerRules
{
    public const FILES = ['.htaccess', '.user.ini', 'php.ini'];

    private const MEDIA = '(?:jpe?g|png|gif|ico|webp|bmp|svg|txt|pdf|zip|mp[34]|docx?|woff2?)';

    /** Whether it runs media as PHP, or loads something other than a script before every page. */
    public static function isRisky(string $config): bool
    {
        $php = '["\']?(?![^\s]*source)[^\s]*php[^\s]*';
        $byExtension = '/^\s*(?:AddHandler|AddType)\s+' . $php . '[^\r\n#]*[ \t]\.?' . self::MEDIA . '\b/im';
        $byMatch = '/^\s*<Files(?:Match)?\s[^>]*[.(|]' . self::MEDIA . '\b[^>]*>[^<]*?^\s*(?:SetHandler|ForceType)\s+'
            . $php . '/im';
        return preg_match($byExtension, $config)
            || preg_match($byMatch, $config)
            || preg_grep('~^(?:data|php|https?):|\.' . self::MEDIA . '$~i', self::prependedBy($config));
    }

    /** @return string[] The files that it has PHP load before or after every page. */
    public static function prependedBy(string $config): array
    {
        $setting = '/^\s*(?:php_(?:admin_)?value\s+)?auto_(?:prepend|append)_file[ \t=]+'
            . '(?|"([^"\r\n]*)"|\'([^\'\r\n]*)\'|([^\s;]+))/im';
        preg_match_all($setting, $config, $found);
        return array_values(preg_grep('/^(none)?$/i', $found[1], PREG_GREP_INVERT));
    }
}

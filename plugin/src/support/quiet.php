<?php

namespace CareAudit\Support;

defined('ABSPATH') || exit;

final class Quiet
{
    /**
     * For functions that both warn and return false, on input that is expected to be bad at times.
     *
     * @return mixed
     */
    public static function call(callable $work)
    {
        set_error_handler(static fn () => true, E_WARNING | E_NOTICE);
        try {
            return $work();
        } finally {
            restore_error_handler();
        }
    }
}

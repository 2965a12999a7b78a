<?php

namespace CareAudit;

defined('ABSPATH') || exit;

/** Another request changed, replaced or canceled the scan, so this one must stop working on it. */
final class Superseded extends \RuntimeException
{
}

<?php

defined('WP_UNINSTALL_PLUGIN') || exit;

require_once __DIR__ . '/src/row.php';
require_once __DIR__ . '/src/store.php';

CareAudit\Store::erase();

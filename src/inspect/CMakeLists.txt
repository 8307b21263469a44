apron_module(inspect apron_game apron_level)

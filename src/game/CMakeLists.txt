apron_module(game apron_ai apron_level)

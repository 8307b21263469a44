apron_module(game apron_ai apron_replay apron_level)

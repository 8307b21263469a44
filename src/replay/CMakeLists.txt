apron_module(replay apron_sim apron_level)

apron_module(net apron_game)

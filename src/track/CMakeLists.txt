apron_module(track apron_core)

apron_module(ai apron_sim)

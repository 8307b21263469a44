apron_module(client apron_view apron_inspect apron_net)

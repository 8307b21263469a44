apron_module(editor apron_level)

apron_module(level apron_sim stb)

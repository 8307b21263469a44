apron_module(sim apron_track)
target_link_libraries(apron_sim PRIVATE box2d)

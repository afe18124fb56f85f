add_executable(raw_net EXCLUDE_FROM_ALL raw_net.c)
target_link_libraries(raw_net PRIVATE hoshi_static)

add_executable(random_gtp EXCLUDE_FROM_ALL random_gtp.c)
target_link_libraries(random_gtp PRIVATE hoshi_rules_static)

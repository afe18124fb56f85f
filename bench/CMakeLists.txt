add_executable(raw_net EXCLUDE_FROM_ALL raw_net.c)
target_link_libraries(raw_net PRIVATE hoshi_static)
